import { existsSync, lstatSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { remove } from "../../support/remove.js";
import { UserError } from "../../support/user-error.js";
import { MANIFEST, originsIn, readManifest } from "./manifest.js";
import { EDITED, FEEDBACK, RESULTS } from "./names.js";

/**
 * Outputs change places by renaming alone. A staging folder holds the new ones in `fresh`, with a manifest of them
 * beside it, and takes the old ones into `retired`. Whatever step a run ends at, `settle` can tell from these how far it got.
 */

export const FRESH = "fresh";
const RETIRED = "retired";

/** A link is "other": nothing is written through one. */
export function kindOf(path: string): "file" | "folder" | "other" | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (stats.isFile()) return "file";
  return stats.isDirectory() ? "folder" : "other";
}

export function inTheWay(path: string): UserError {
  return new UserError(`${path} is in the way, and gradekit did not write it. Move it, or give --out another folder.`);
}

/** The files that could be outputs, in the order in which outputs arrive: the manifest first, and the results last. */
export function filesIn(folder: string): string[] {
  const namesIn = (path: string): string[] => (kindOf(path) === "folder" ? readdirSync(path) : []);
  const pages = namesIn(join(folder, FEEDBACK)).map((name) => `${FEEDBACK}/${name}`);
  const turn = (path: string): number => Number(path === RESULTS) - Number(path === MANIFEST);
  const paths = [...(existsSync(folder) ? readdirSync(folder) : []), ...pages];
  return paths.filter((path) => kindOf(join(folder, path)) === "file").sort((a, b) => turn(a) - turn(b));
}

function move(from: string, to: string): void {
  if (kindOf(to)) throw inTheWay(to);
  mkdirSync(dirname(to), { recursive: true });
  renameSync(from, to);
}

function freePlaceFor(folder: string, path: string): string {
  const { dir, name, ext } = posix.parse(path);
  for (let copy = 1; ; copy++) {
    const place = posix.join(EDITED, dir, copy === 1 ? name + ext : `${name}-${copy}${ext}`);
    if (!kindOf(join(folder, place))) return place;
  }
}

/**
 * Every `old` file goes before any new one comes, `results.json` first out and last in. So even a kill cannot mix two
 * runs, and a folder with `results.json` is complete. `settle` has to follow, whether or not this throws.
 */
export function swap(folder: string, staging: string, old: string[]): void {
  const [fresh, retired] = [join(staging, FRESH), join(staging, RETIRED)];
  mkdirSync(retired);
  for (const path of old.toReversed()) move(join(folder, path), join(retired, path));
  for (const path of filesIn(fresh)) move(join(fresh, path), join(folder, path));
}

/** Takes back each new file that has come, and brings back each old one. One that somebody has changed since stays. */
function undoSwap(folder: string, staging: string): void {
  const [fresh, retired] = [join(staging, FRESH), join(staging, RETIRED)];
  const originOf = originsIn(folder, readManifest(staging));
  for (const path of filesIn(folder).reverse()) {
    if (!kindOf(join(fresh, path)) && originOf(path) === "written") move(join(folder, path), join(fresh, path));
  }
  for (const path of filesIn(retired)) if (!kindOf(join(folder, path))) move(join(retired, path), join(folder, path));
}

/**
 * Removes a staging folder, this run's or a killed one's, and loses nothing by that: an unfinished swap is undone. It
 * may itself be killed at any step and called again. Returns where the old files went that had to be kept aside.
 */
export function settle(folder: string, staging: string): string[] {
  const retired = join(staging, RETIRED);
  const kept: string[] = [];
  if (existsSync(retired)) {
    const isComplete = !existsSync(join(staging, FRESH, RESULTS));
    if (!isComplete) undoSwap(folder, staging);
    const originOf = originsIn(retired);
    for (const path of filesIn(retired).filter((file) => file !== MANIFEST)) {
      if (isComplete && originOf(path) === "written") continue;
      const place = freePlaceFor(folder, path);
      move(join(retired, path), join(folder, place));
      kept.push(place);
    }
    // One step that cannot be half done marks the end: after it, nothing in the staging folder is looked at again.
    renameSync(retired, join(staging, "rubbish"));
  }
  remove(staging);
  return kept;
}
