// Every person named in these fixtures, and in the tests that use them, is invented.
import { join } from "node:path";
import { expect } from "vitest";
import { readClass } from "../../grader/intake/download/read-class.js";
import { findSubmission } from "../../grader/intake/pick/pick.js";
import { DOWNLOAD_FORMATS } from "../../grader/lms/list.js";
import { zipOf } from "./downloads-zip.js";
import { scratchFolder } from "./scratch.js";

export const STARTER = `import { Scanner } from "./scanner.js";

/** Counts the vowels. */
export function countVowels(word: string): number {
  throw new Error("Not written yet");
}

export function play(): void {
  throw new Error("Not written yet");
}
`;

/** All that finding files and filling rosters need of an assignment. */
export const ASSIGNMENT = {
  id: "word-game",
  title: "Word Game",
  mainFile: "word-game.ts",
  graded: ["countVowels", "play"],
  files: {
    "word-game.ts": { role: "student", text: STARTER },
    "scanner.ts": { role: "provided", text: "export class Scanner {}" },
  },
};

/** Somebody's finished work, which `labelOf` can tell from anybody else's. */
export function work(label, imports = "") {
  return `${imports}
export function countVowels(word: string): number {
  return word.split("").filter((letter) => "aeiou".includes(letter)).length;
}
export function play(): void {
  console.log("by ${label}");
}
`;
}

export function labelOf({ submission }) {
  return submission && /"by (.*)"/.exec(submission.files[submission.main])?.[1];
}

/** Whose work was taken for each id: null where there was none. */
export function labels({ students }) {
  return Object.fromEntries(students.map((each) => [each.student.id, labelOf(each) ?? null]));
}

const doubtsOf = ({ flags }) => flags.map(({ reason }) => reason);

export async function pickFrom(files) {
  const { flags, ...picked } = await findSubmission(scratchFolder(files), ASSIGNMENT);
  return { ...picked, doubts: doubtsOf({ flags }) };
}

export function readDownload(path, options) {
  return readClass(path, ASSIGNMENT, DOWNLOAD_FORMATS, options);
}

export function readZipped(files, options) {
  return readDownload(join(scratchFolder({ "download.zip": zipOf(files) }), "download.zip"), options);
}

/** Reads the class both zipped and unpacked, which must come to the same. */
export async function readBothWays(files, options) {
  const unpacked = await readDownload(scratchFolder(files), options);
  expect(await readZipped(files, options)).toEqual(unpacked);
  return unpacked;
}

export function studentOf({ students }, id) {
  const found = students.find(({ student }) => student.id === id);
  return { ...found.student, doubts: doubtsOf(found.student), submission: found.submission, reason: found.reason };
}
