import { randomBytes } from "node:crypto";
import {
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readdirSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { decodeText } from "../../support/decode.js";
import { readInputFile, unusableFile } from "../../support/input-file.js";
import { UserError } from "../../support/user-error.js";
import { fromVersion1 } from "../migrations/marking.js";
import { type Action, actionSchema, MARKING_VERSION } from "./action.js";

/** The folder, in an output folder, of all that markers did. No run replaces or removes anything in it. */
export const MARKING = "marking";

const WHAT = "marking file";
const MOST_MEGABYTES = 200;

const CAUSES: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "your share of the disk is full",
  EROFS: "the disk is read-only",
  EACCES: "you do not have permission",
  EPERM: "you do not have permission, or another program is using it",
  ENOENT: "the folder has been moved, or its disk has gone",
  ENOTDIR: "a file stands where that folder should be",
};

export interface Marking {
  actions: Action[];
  warnings: string[];
}

/** Hidden files are left out, since a Mac leaves a `._` twin beside each file that it copies to another kind of disk. */
export function markingFilesIn(folder: string): string[] {
  const names = existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
  return names
    .filter((name) => /^[^.].*\.jsonl$/i.test(name))
    .sort()
    .map((name) => join(folder, name));
}

function parsed(line: string): { version?: number } | undefined {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return undefined;
  }
}

/** A crash can only cut the last line short. Damage elsewhere is refused, because marks would be wrong without that line. */
function readFile(path: string): Marking {
  const lines = decodeText(readInputFile(path, WHAT, MOST_MEGABYTES))
    .text.trimEnd()
    .split(/\r\n?|\n/);
  const marking: Marking = { actions: [], warnings: [] };
  for (const [at, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const json = parsed(line);
    const action = actionSchema.safeParse(fromVersion1(json)).data;
    if (action) marking.actions.push(action);
    else if (!json && at === lines.length - 1) {
      marking.warnings.push(
        `The last line of ${path} was cut short, so that one action is lost. Delete the line to end this warning.`,
      );
    } else if (Number(json?.version) > MARKING_VERSION) {
      throw unusableFile(path, WHAT, "a later gradekit wrote it. Update this one.");
    } else
      throw unusableFile(path, WHAT, `line ${at + 1} is damaged. Put back a copy of the file, or delete that line.`);
  }
  return marking;
}

export function readMarking(paths: readonly string[]): Marking {
  const files = paths.map(readFile);
  return { actions: files.flatMap(({ actions }) => actions), warnings: files.flatMap(({ warnings }) => warnings) };
}

/** Only one run ever writes to a file, so the files of several copies can be put together without a clash. */
export function newMarkingFile(outputFolder: string, marker: string): string {
  const words = marker
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/[a-z\d]+/g) ?? ["marker"];
  return join(outputFolder, MARKING, `${words.join("-").slice(0, 30)}-${randomBytes(6).toString("hex")}.jsonl`);
}

/** In ASCII, so that neither an editor's encoding nor a line that ends within a letter can garble the rest. */
function lineOf(action: Action): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(action).replace(/[^ -~]/g, escaped)}\n`;
}

/** A new file is only safe once its folder is on the disk too. Windows, and some network drives, cannot be asked for that. */
function flushFolder(path: string): void {
  try {
    const folder = openSync(path, "r");
    try {
      fsyncSync(folder);
    } finally {
      closeSync(folder);
    }
  } catch {}
}

function append(path: string, text: string): void {
  if (!existsSync(dirname(path))) mkdirSync(dirname(path));
  const file = openSync(path, "a");
  const { size } = fstatSync(file);
  try {
    writeFileSync(file, text);
    fsyncSync(file);
  } catch (error) {
    try {
      ftruncateSync(file, size);
    } catch {} // The first error is the one that says what is wrong.
    throw error;
  } finally {
    closeSync(file);
  }
  if (size === 0) for (const folder of [dirname(path), dirname(dirname(path))]) flushFolder(folder);
}

/** Returns once the actions are on the disk. If it throws, none of them is in the file. */
export function appendActions(path: string, actions: readonly Action[]): void {
  try {
    append(path, actions.map(lineOf).join(""));
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    throw new UserError(`Cannot write to ${dirname(path)}: ${CAUSES[code] ?? `the system answered ${code}`}.`);
  }
}
