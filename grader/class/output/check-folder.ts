import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { sourceName } from "../../intake/pick/file-name.js";
import { isClutter } from "../../intake/tree/names.js";
import { LOCK } from "../../model/class-results.js";
import { namesIn } from "../../support/input-file.js";
import { oneLine } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import { explainDiskError } from "./disk-errors.js";
import { MANIFEST, readManifest } from "./manifest.js";
import { FEEDBACK, GRADEBOOK, REPORT, RESULTS, STAGING, TEACHERS_FILES } from "./names.js";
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
  if (path === FEEDBACK || (!TEACHERS_FILES.includes(path) && written.has(path))) {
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

/** Folders such as `runs/week-1` may lead to an output folder. */
const MOST_LEVELS = 5;

/** An empty folder does not count: it may be that of a student who handed in nothing. */
function isForOutputs(folder: string, levels: number = MOST_LEVELS): boolean {
  const all = namesIn(folder);
  if (all.some((name) => /script$/.test(`${sourceName(name)?.language}`))) return false;
  if (all.includes(MANIFEST)) return true;
  const isOurs = (name: string): boolean =>
    TEACHERS_FILES.includes(name) ||
    name.startsWith(STAGING) ||
    name.startsWith(LOCK) ||
    (levels > 0 && isForOutputs(join(folder, name), levels - 1));
  const names = all.filter((name) => !isClutter(name));
  return names.length > 0 && names.every(isOurs);
}

/** The output folder is left out when the class is read, so it must not be anybody's work, nor lie in it. */
export function refuseStudentsFolder(out: string, download: string): void {
  const target = join(realPath(out), sep);
  const holder = namesIn(download)
    .filter((name) => !name.startsWith("."))
    .map((name) => join(download, name))
    .find((child) => target.startsWith(join(realPath(child), sep)) && !isForOutputs(child));
  if (holder === undefined) return;
  throw new UserError(
    oneLine(
      `--out would write into ${holder}, which is part of what was handed in. Give it a folder outside ${download}, or a new one directly in it.`,
    ),
  );
}
