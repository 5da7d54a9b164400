import { basename, resolve } from "node:path";
import { loadAssignment } from "../../engine/load-assignment.js";
import { starterOf } from "../../model/assignment.js";
import type { Similarities } from "../../model/similarity.js";
import { renderSimilarPage } from "../../report/similar/page.js";
import { UserError } from "../../support/user-error.js";
import { realPath } from "../output/check-folder.js";
import { pagePaths } from "../output/names.js";
import { openClass, recoverFolder } from "../reopen.js";
import { readEarlierResults } from "../results-file.js";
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

/** The class with the attempt that earned each mark in the place of the newest. */
function withCountedAttempts(graded: StoredClass, folder: string): StoredClass {
  const counted = new Map(readEarlierResults(folder)?.submissions.map(({ id, hash }) => [id, hash]));
  const work = graded.work.map((one) => {
    const { submission, result } =
      one.attempts?.find(({ result }) => result && result.hash === counted.get(one.student.id)) ?? {};
    return result ? { ...one, submission, result } : one;
  });
  return { ...graded, work };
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
  const recovered: string[] = [];
  for (const one of folders) {
    recovered.push(...(await recoverFolder(one)));
    classes.push(await withStarter(withCountedAttempts(openClass(one), one), one));
  }

  const names = earlier.map((one) => basename(resolve(one)));
  const labels = new Set(names).size === names.length ? names : earlier.map((one) => one.replace(/[\\/]+$/, ""));
  const terms = labels.map((label, at) => ({ label, graded: classes[at + 1] }));
  // A page is named as the results name its student, and there a roster's names take the place of the download's.
  const pages = pagePaths(readEarlierResults(folder)?.submissions ?? []);
  const { found, sideBySide } = compareClass(classes[0], terms, pages);
  found.notices.push(
    ...recovered,
    ...classes.flatMap((graded, at) => noticesOn(graded, folders[at], found.assignment)),
  );
  const page = renderSimilarPage(found, sideBySide);
  try {
    return { ...found, page: savePage(folder, page) };
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    return { ...found, notices: [...found.notices, `The side-by-side page cannot be written to ${folder} (${code}).`] };
  }
}
