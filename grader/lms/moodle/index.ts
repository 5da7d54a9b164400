import type { SubmittedItem } from "../../intake/download/format.js";
import type { TreeNode } from "../../intake/tree/node.js";
import type { ClassEntry } from "../../model/class-results.js";
import { PAGE_NAME, type ReturnRoute, safeName } from "../../report/lms-guide.js";
import type { Lms } from "../lms.js";
import { match } from "./match.js";
import { rosterFormat } from "./roster.js";

/** `Ann Ash_901_assignsubmission_file`. The default group, of everybody not in exactly one group, has no number. */
const NAME = /^((?:(\d*[^_\d][^_]*)|(.*?)_(\d+))_assignsubmission_([a-z\d]+)_?)(.*)$/s;

function itemOf(node: TreeNode): SubmittedItem[] {
  const [, prefix, group, name = group, id = group?.normalize("NFC"), plugin, ownName] = NAME.exec(node.name) ?? [];
  if (id === undefined) return [];
  const known = name === "" || name === "Participant" ? undefined : name.normalize("NFC");
  const item = { node, id, name: known, lms: { returnAs: prefix } };
  if (plugin === "onlinetext") return [{ ...item, whyNoWork: "Only typed text was handed in" }];
  return [{ ...item, ownName }];
}

/** Moodle drops some punctuation from the names of folders. */
function letters(name: string): string {
  return name.normalize("NFC").replace(/[^\p{L}\p{N}]/gu, "");
}

function returnRoute({ id, lms, unmatched }: ClassEntry): ReturnRoute {
  if (!lms?.returnAs) return { obstacle: "The download has no folder for this work." };
  // Moodle reads the folder's number as a participant's. A group's number could be a stranger's too, and the default
  // group has none.
  if (/\D/.test(id) || (lms.group && letters(lms.returnAs.split("_")[0]) === letters(lms.group))) {
    return { obstacle: "Moodle cannot match a group's folder to its members." };
  }
  if (unmatched) return { obstacle: "The work has no row in the roster, so its number may be somebody else's." };
  return { path: `${safeName(lms.returnAs)}/${PAGE_NAME}`, format: "page" };
}

export const moodle: Lms = {
  platform: "moodle",
  title: "Moodle",
  downloadName: "a Moodle download",
  identify: (nodes) => nodes.flatMap(itemOf),
  rosterFormat,
  matcher: (index) => (student) => match(student, index),
  groupWorkUnder: "group",
  timesAreIn: "the grading worksheet, which --roster names",
  menus: {
    roster: "Moodle's Download grading worksheet",
    upload: "Moodle's Upload grading worksheet",
    feedback: "Upload multiple feedback files in a zip",
  },
  returnRoute,
};
