import { basename, resolve } from "node:path";
import { loadAssignment } from "../../engine/load-assignment.js";
import { starterOf } from "../../model/assignment.js";
import type { Similarities } from "../../model/similarity.js";
import { renderSimilarPage } from "../../report/similar/page.js";
import { UserError } from "../../support/user-error.js";
import { realPath } from "../output/check-folder.js";
import { openClass } from "../reopen.js";
import type { StoredClass } from "../stored-class.js";
import { compareClass } from "./compare.js";
import { savePage } from "./save-page.js";

/** A folder from an earlier release holds no starter, but its assignment may be at hand. */
async function withStarter(graded: StoredClass, folder: string): Promise<StoredClass> {
  for (const from of graded.starter ? [] : [process.cwd(), resolve(folder)]) {
    try {
      return { ...graded, starter: starterOf(await loadAssignment(graded.outline.assignment, { from })).files };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }
  return graded;
}

function noticesOn({ starter, outline }: StoredClass, folder: string, assignment: string): string[] {
  return [
    !starter &&
      `${folder} does not hold the starter, and ${outline.assignment} could not be loaded, so starter code may count as shared. Run this in the course's folder to leave it out.`,
    outline.assignment !== assignment && `${folder} is a class of ${outline.assignment}, not of ${assignment}.`,
  ].filter((notice) => notice !== false);
}

/** Compares the class in an output folder, and writes the page there. If it cannot, a notice says so. */
export async function runSimilar(folder: string, earlier: string[]): Promise<Similarities & { page?: string }> {
  const folders = [folder, ...earlier];
  if (folders.includes("")) throw new UserError("The name of a folder is empty. Give the --out folder of a batch.");
  const twice = folders.find((one, at) => folders.slice(0, at).some((other) => realPath(other) === realPath(one)));
  if (twice)
    throw new UserError(`${twice} is named twice. Give --earlier the output folders of other terms, once each.`);
  const classes: StoredClass[] = [];
  for (const one of folders) classes.push(await withStarter(openClass(one), one));

  const names = earlier.map((one) => basename(resolve(one)));
  const labels = new Set(names).size === names.length ? names : earlier.map((one) => one.replace(/[\\/]+$/, ""));
  const terms = labels.map((label, at) => ({ label, graded: classes[at + 1] }));
  const { found, sideBySide } = compareClass(classes[0], terms);
  found.notices.push(...classes.flatMap((graded, at) => noticesOn(graded, folders[at], found.assignment)));
  const page = renderSimilarPage(found, sideBySide);
  try {
    return { ...found, page: savePage(folder, page) };
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    return { ...found, notices: [...found.notices, `The side-by-side page cannot be written to ${folder} (${code}).`] };
  }
}
