import type { SubmittedItem } from "../../intake/download/format.js";
import { type TreeNode, textIfAny } from "../../intake/tree/node.js";
import type { Student } from "../../model/class-download.js";
import { listed } from "../../support/text.js";
import type { Lms } from "../lms.js";
import { byOwnId, hasOnlyAnId, type Match, onlyOne } from "../roster/match.js";
import type { PeopleIndex } from "../roster/people-index.js";
import type { Submitters } from "./metadata.js";

const METADATA = /^submission_metadata\.(?:ya?ml|csv)$/i;
const MAX_METADATA_BYTES = 100_000_000;

async function readMetadata(node: TreeNode): Promise<{ submitters: Submitters; times?: Map<string, string> }> {
  const { submittersInCsv, submittersInYaml, timesInYaml } = await import("./metadata.js");
  const text = (await textIfAny(node, MAX_METADATA_BYTES)) ?? "";
  return /\.csv$/i.test(node.name)
    ? { submitters: submittersInCsv(text) }
    : { submitters: submittersInYaml(text), times: timesInYaml(text) };
}

async function identify(nodes: readonly TreeNode[]): Promise<SubmittedItem[]> {
  const submissions = nodes.filter(({ kind, name }) => kind === "folder" && /^submission_\d+$/.test(name));
  if (submissions.length === 0) return [];
  const metadata = await Promise.all(nodes.filter(({ name }) => METADATA.test(name)).map(readMetadata));
  // Gradescope's numbers are long. Without its metadata, `submission_1` and `submission_2` may be one student's attempts.
  if (metadata.length === 0 && submissions.every(({ name }) => /_\d\d?$/.test(name))) return [];
  return submissions.map((node) => {
    const members = metadata.map(({ submitters }) => submitters.get(node.name)).find((names) => names?.length);
    const lms = members && members.length > 1 ? { members } : undefined;
    const time = metadata.map(({ times }) => times?.get(node.name)).find(Boolean);
    return { node, time, id: node.name, ownName: "", name: members && listed(members), lms };
  });
}

/** An export shares no id with any roster, so its submitters are found by name. */
function byNames({ name = "", lms }: Student, index: PeopleIndex): Match {
  const matches = (lms?.members ?? [name]).map((member) => onlyOne(index.byName(member), `the name ${member}`, false));
  return matches.find(({ reason }) => reason) ?? { people: matches.flatMap(({ people }) => people), isFirm: false };
}

export const gradescope: Lms = {
  platform: "gradescope",
  title: "Gradescope",
  downloadName: "a Gradescope export",
  ownFiles: METADATA,
  identify,
  matcher: (index) => (student) => (hasOnlyAnId(student) ? byOwnId(student, index) : byNames(student, index)),
};
