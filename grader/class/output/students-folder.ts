import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { sourceName } from "../../intake/pick/file-name.js";
import { isClutter } from "../../intake/tree/names.js";
import { oneLine } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import { realPath } from "./check-folder.js";
import { MANIFEST } from "./manifest.js";
import { LOCK, OVERRIDES, STAGING } from "./names.js";

/** Folders such as `runs/week-1` may lead to an output folder. */
const MOST_LEVELS = 5;

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** An empty folder does not count: it may be that of a student who handed in nothing. */
function isForOutputs(folder: string, levels: number = MOST_LEVELS): boolean {
  const all = namesIn(folder);
  if (all.some((name) => sourceName(name)?.language === "typescript")) return false;
  if (all.includes(MANIFEST)) return true;
  const isOurs = (name: string): boolean =>
    name === OVERRIDES ||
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
