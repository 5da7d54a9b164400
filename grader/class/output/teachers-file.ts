import { readInputFile } from "../../support/input-file.js";
import { originsIn } from "./manifest.js";

const MOST_MEGABYTES = 2;

/** A file that the teacher writes, and that is kept with the marks: the overrides, or the policy. */
export interface TeachersFile {
  /** What to call it in a message. */
  name: string;
  bytes: Uint8Array;
}

export function readTeachersFile(path: string, what: string): TeachersFile {
  return { name: path, bytes: readInputFile(path, what, MOST_MEGABYTES) };
}

/** Whether the folder's file of this name is still as gradekit wrote or copied it. */
export function isUnedited(folder: string, name: string): boolean {
  return originsIn(folder)(name) === "written";
}

export function areAlike(one: TeachersFile, other: TeachersFile): boolean {
  return Buffer.compare(one.bytes, other.bytes) === 0;
}

/** As a shard carries it. */
export function inBase64(file: TeachersFile | undefined): string | undefined {
  return file && Buffer.from(file.bytes).toString("base64");
}
