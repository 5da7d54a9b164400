import { readFileSync, statSync } from "node:fs";
import { UserError } from "../../support/user-error.js";
import { writeWhole } from "../../support/write-whole.js";
import { type HandoutOptions, loadAndProve, starterWarnings } from "../handout/files.js";
import { givenIn, givenOf, renderStudentPage } from "./document.js";
import { obstacleInBrowser } from "./rehearse.js";
import { workerScript } from "./worker-script.js";

/** A page holds nobody's work, so it alone may be replaced. */
function requireFreeOrPage(file: string, id: string): void {
  const example = `such as --out ${id}.html`;
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new UserError(`${file} is a folder. Name a file, ${example}.`);
  if (!/\.html?$/i.test(file))
    throw new UserError(`A browser opens the page only if its name ends in .html. Name such a file, ${example}.`);
  if (stats && stats.size > 0 && !givenIn(readFileSync(file, "utf8")))
    throw new UserError(`${file} is there already, and is not a page of gradekit's. Name another file with --out.`);
}

async function proveAndWrite(id: string, file: string, options: HandoutOptions): Promise<string[]> {
  requireFreeOrPage(file, id);
  const assignment = await loadAndProve(id, options);
  const [given, worker] = [givenOf(assignment), await workerScript(assignment)];
  const obstacle = await obstacleInBrowser(worker, given.assignment, assignment.solution?.files ?? {});
  if (obstacle) {
    const wayRound = options.allChecks ? "leave out --all-checks" : "make it a hidden one";
    throw new UserError(
      `The checks of ${id} cannot run in a browser, so no page was written. ${obstacle} ` +
        `Change that check, ${wayRound}, or give out a handout.`,
    );
  }
  writeWhole(file, renderStudentPage(given, worker));
  return starterWarnings(assignment, "page");
}

/** Writes the student's page, once the solution has passed its checks as they will run there. Gives any warnings. */
export function writePage(id: string, file: string, options: HandoutOptions = {}): Promise<string[]> {
  return proveAndWrite(id, file, options).catch((error: NodeJS.ErrnoException) => {
    if (!error.syscall) throw error;
    throw new UserError(
      `${file} cannot be written (${error.code}). Check that there is space, and that you may write there.`,
    );
  });
}
