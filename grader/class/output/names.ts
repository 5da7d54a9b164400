import { createHash } from "node:crypto";
import { groupBy } from "../../support/group-by.js";

export const RESULTS = "results.json";
export const GRADEBOOK = "gradebook.csv";
export const REPORT = "report.html";
export const UPLOAD = "upload.csv";
export const RETURN_ZIP = "feedback.zip";
export const CHANGES = "changes.csv";
export const OVERRIDES = "overrides.csv";
export const POLICY = "policy.yaml";
/** These are the teacher's to edit. Each stays in the folder until another takes its place. */
export const TEACHERS_FILES: string[] = [OVERRIDES, POLICY];
/** Its presence tells a merge that the folder's overrides were named by the teacher, and not copied from the shards. */
export const OWN_OVERRIDES = ".gradekit-own-overrides";
/** Begins the name of the folder in which a run writes its outputs, before they are moved into place. */
export const STAGING = ".gradekit-writing-";
/** A whole class is stored under the first name, and a shard under the second. */
export const STORED_CLASS = ".gradekit-class.json";
export const SHARD = "shard.json";
export const MEMORY = ".gradekit-memory.json";
export const FEEDBACK = "feedback";
/** Where an output goes that the teacher has changed, when a new one takes its place. */
export const EDITED = "edited";

/** A letter may take four bytes, and a file's name may have 255. */
const LONGEST_NAME = 24;
const LONGEST_ID = 100;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\p{N}|lpt\p{N})$/iu;

function words(text: string): string[] {
  return text.normalize("NFC").match(/[\p{L}\p{N}_][\p{L}\p{N}\p{M}_]*/gu) ?? [];
}

function stemOf({ id, name = "" }: { id: string; name?: string }): string {
  const nameWords = words(name).join("-");
  const idWords = [...words(id).join("-")];
  while (Buffer.byteLength(idWords.join("")) > LONGEST_ID) idWords.length = Math.min(LONGEST_ID, idWords.length - 1);
  const prefix = nameWords === idWords.join("") ? "" : [...nameWords].slice(0, LONGEST_NAME).join("");
  return words(`${prefix} ${idWords.join("")}`).join("-");
}

/** Names that Windows or macOS would take for one. */
function folded(stem: string): string {
  return stem.normalize("NFKD").toLowerCase().toUpperCase();
}

/** The path of each student's page, by id. No two are the same file on any disk, whatever the order of the students. */
export function pagePaths(students: readonly { id: string; name?: string }[]): Map<string, string> {
  const stems = students.map(stemOf);
  const uses = groupBy(stems, folded);
  return new Map(
    students.map(({ id }, at) => {
      const stem = stems[at];
      const isFree = stem !== "" && !WINDOWS_DEVICE.test(stem) && uses.get(folded(stem))?.length === 1;
      // No stem has two hyphens in a row, so a marked name cannot meet a plain one.
      const mark = isFree ? "" : `--${createHash("sha256").update(id, "utf16le").digest("hex").slice(0, 12)}`;
      return [id, `${FEEDBACK}/${stem || "student"}${mark}.html`];
    }),
  );
}
