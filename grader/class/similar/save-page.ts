import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { remove } from "../../support/remove.js";
import { sha256 } from "../output/manifest.js";
import { kindOf } from "../output/swap.js";

/**
 * The page is not in the folder's manifest, so a batch leaves it alone, and writing it needs no hold on the folder. It
 * ends with its own hash instead, which tells it from a teacher's file, and from a page that they have added notes to.
 */
function sealOf(page: string): string {
  return `<!-- gradekit ${sha256(page)} -->\n`;
}

function mayBeWritten(path: string): boolean {
  if (kindOf(path) !== "file") return kindOf(path) === undefined;
  const text = readFileSync(path, "utf8");
  const page = text.slice(0, -sealOf("").length);
  return text === page + sealOf(page);
}

/** Writes `similar.html`, or `similar-2.html` and so on if that name is somebody else's. Returns its path. */
export function savePage(folder: string, page: string): string {
  let path = join(folder, "similar.html");
  for (let copy = 2; !mayBeWritten(path); copy++) path = join(folder, `similar-${copy}.html`);
  const unfinished = join(folder, `.gradekit-similar-${process.pid}`);
  try {
    writeFileSync(unfinished, page + sealOf(page), { flag: "wx" });
    renameSync(unfinished, path);
  } finally {
    remove(unfinished);
  }
  return path;
}
