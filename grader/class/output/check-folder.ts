import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { UserError } from "../../support/user-error.js";
import { explainDiskError } from "./disk-errors.js";
import { readManifest } from "./manifest.js";
import { FEEDBACK, GRADEBOOK, OVERRIDES, REPORT, RESULTS } from "./names.js";
import { inTheWay, kindOf } from "./swap.js";

/** The path without links, whether or not it exists yet. */
export function realPath(path: string): string {
  const full = resolve(path);
  if (existsSync(full)) return realpathSync.native(full);
  return dirname(full) === full ? full : join(realPath(dirname(full)), basename(full));
}

function protectInput(folder: string, input: string, written: Set<string>): void {
  const within = relative(realPath(folder), realPath(input));
  if (isAbsolute(within)) return;
  if (within === "") {
    throw new UserError(`${input} is both what is read and where the results would go. Give --out another folder.`);
  }
  const path = within.split(sep).join("/");
  if (path === FEEDBACK || (path !== OVERRIDES && written.has(path))) {
    throw new UserError(`${input} is read by this run, and would be written over by it. Give --out another folder.`);
  }
}

/**
 * Finds out before any grading whether the outputs can be written to `folder`, without harm to the `inputs` or to a
 * file of the teacher's. `extraOutputs` are those that not every run writes.
 */
export function checkOutputFolder(folder: string, inputs: (string | undefined)[], extraOutputs: string[]): void {
  try {
    const written = new Set(readManifest(folder).map(({ path }) => path));
    for (const input of inputs) if (input !== undefined) protectInput(folder, input, written);
    for (const name of [RESULTS, GRADEBOOK, REPORT, ...extraOutputs]) {
      const kind = kindOf(join(folder, name));
      if (kind && !(kind === "file" && written.has(name))) throw inTheWay(join(folder, name));
    }
    if ((kindOf(join(folder, FEEDBACK)) ?? "folder") !== "folder") throw inTheWay(join(folder, FEEDBACK));
  } catch (error) {
    throw explainDiskError(error, folder);
  }
}
