import { lstatSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { UserError } from "../../support/user-error.js";
import type { Origin } from "./manifest.js";
import { EDITED, FEEDBACK, OVERRIDES, RESULTS } from "./names.js";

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

/** What an earlier run left in the folder, by relative path. */
export interface OldOutputs {
  /** As gradekit wrote them. A folder stands for all its files. */
  written: string[];
  edited: string[];
}

export function findOldOutputs(folder: string, originOf: (file: string) => Origin, newOverrides: boolean): OldOutputs {
  const hasPages = kindOf(join(folder, FEEDBACK)) === "folder";
  const pages = hasPages ? readdirSync(join(folder, FEEDBACK)).map((name) => `${FEEDBACK}/${name}`) : [];
  const origins = new Map<string, Origin>();
  for (const path of [...readdirSync(folder), ...pages]) {
    origins.set(path, kindOf(join(folder, path)) === "file" ? originOf(path) : "foreign");
  }
  // The overrides are the teacher's to edit. They stay until others take their place, and are kept even then.
  if (!newOverrides) origins.delete(OVERRIDES);
  else if (origins.get(OVERRIDES) === "foreign") origins.set(OVERRIDES, "edited");
  if (pages.length > 0 && pages.every((page) => origins.get(page) === "written")) {
    for (const page of pages) origins.delete(page);
    origins.set(FEEDBACK, "written");
  }
  const having = (origin: Origin): string[] => [...origins.keys()].filter((path) => origins.get(path) === origin);
  return { written: having("written"), edited: having("edited") };
}

function freePlaceFor(folder: string, path: string): string {
  const { dir, name, ext } = posix.parse(path);
  for (let copy = 1; ; copy++) {
    const place = posix.join(EDITED, dir, copy === 1 ? name + ext : `${name}-${copy}${ext}`);
    if (!kindOf(join(folder, place))) return place;
  }
}

function resultsLast(paths: string[]): string[] {
  return paths.toSorted((a, b) => Number(a === RESULTS) - Number(b === RESULTS));
}

/**
 * Replaces the old outputs by the files in `fresh`, by renaming alone, and undoes it all if one cannot be moved.
 * Every old file goes before any new one comes, `results.json` first out and last in. So even a kill cannot mix two
 * runs, and a folder with `results.json` is complete. Returns where the edited files went.
 */
export function swap(folder: string, old: OldOutputs, staging: { fresh: string; retired: string }): string[] {
  const moves: [string, string][] = [];
  const move = (from: string, to: string): void => {
    mkdirSync(dirname(to), { recursive: true });
    renameSync(from, to);
    moves.push([from, to]);
  };
  const moveIn = (path: string): void => {
    const [from, to] = [join(staging.fresh, path), join(folder, path)];
    if (!kindOf(to)) move(from, to);
    else if (kindOf(from) !== "folder" || kindOf(to) !== "folder") throw inTheWay(to);
    else for (const name of readdirSync(from)) moveIn(join(path, name));
  };
  const edited = new Set(old.edited);
  const kept: string[] = [];
  try {
    for (const path of resultsLast([...old.written, ...old.edited]).reverse()) {
      const place = edited.has(path) ? freePlaceFor(folder, path) : undefined;
      move(join(folder, path), place ? join(folder, place) : join(staging.retired, path));
      if (place) kept.push(place);
    }
    for (const name of resultsLast(readdirSync(staging.fresh))) moveIn(name);
    return kept;
  } catch (error) {
    for (const [from, to] of moves.reverse()) renameSync(to, from);
    throw error;
  }
}
