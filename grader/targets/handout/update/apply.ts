import { existsSync, lstatSync } from "node:fs";
import { dirname, join } from "node:path";
import { remove } from "../../../support/remove.js";
import { UserError } from "../../../support/user-error.js";
import { type Files, writeNewFiles } from "../../../support/write-new.js";
import { writeWhole } from "../../../support/write-whole.js";
import { RUNTIME_FOLDER } from "../project.js";
import { pathWithin } from "./earlier.js";
import type { Plan } from "./plan.js";

const RECORD = `${RUNTIME_FOLDER}/assignment.json`;
/** What the first release had in the runtime's folder, and no later one has. */
const OUTDATED = ["dist", "node_modules", "LICENSE", "package.json"];

/** Copies the files to a new folder that git ignores, and gives its path. */
function keepCopies(folder: string, files: Files): string {
  const placeOf = (number: number): string => pathWithin(folder, `${RUNTIME_FOLDER}/replaced/${number}`);
  let number = 1;
  while (existsSync(placeOf(number))) number++;
  writeNewFiles(placeOf(number), files);
  put(join(dirname(placeOf(number)), ".gitignore"), "*\n");
  return placeOf(number);
}

function put(file: string, content: Uint8Array | string): void {
  try {
    writeWhole(file, content);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UserError(`${file} cannot be written (${code}). Nothing is lost: fix that, and update again.`);
  }
}

function removeOutdated(folder: string): void {
  const isA = (kind: "isDirectory" | "isSymbolicLink", path: string): boolean =>
    lstatSync(join(folder, path), { throwIfNoEntry: false })?.[kind]() ?? false;
  if (isA("isDirectory", "node_modules") && isA("isSymbolicLink", "node_modules/gradekit"))
    remove(join(folder, "node_modules/gradekit"));
  for (const name of OUTDATED) remove(join(folder, RUNTIME_FOLDER, name));
}

/** Gives the folder with the copies, if any were needed. */
export function applyUpdate(folder: string, { toWrite, toKeep }: Plan): string | undefined {
  const copies = toKeep.size > 0 ? keepCopies(folder, toKeep) : undefined;
  // The record goes last, so that an update that was cut short can simply be run again.
  const inOrder = [...toWrite].sort(([a], [b]) => Number(a === RECORD) - Number(b === RECORD));
  for (const [path, content] of inOrder) put(join(folder, path), content);
  removeOutdated(folder);
  return copies;
}
