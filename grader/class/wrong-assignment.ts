import type { Assignment } from "../model/assignment.js";
import type { StudentWork } from "../model/class-download.js";
import { oneLine } from "../support/text.js";
import { UserError } from "../support/user-error.js";
import { readEarlierResults } from "./results-file.js";

/** One or two students may well hand in the wrong thing. So many, and nobody else, point to the command. */
const SEVERAL = 3;

/** A folder's marks and overrides are those of the assignment that was graded there. */
export function refuseFolderOfAnother(assignment: string, folder: string): void {
  const earlier = readEarlierResults(folder)?.assignment;
  if (earlier === undefined || earlier === assignment) return;
  throw new UserError(
    `${folder} holds the results of ${earlier}. Did you mean ${earlier}? If not, give ${assignment} its own folder with --out.`,
  );
}

/** `students` is the whole class, also in a shard. */
export function refuseClassWithoutWork(students: readonly StudentWork[], assignment: Assignment, path: string): void {
  if (students.length < SEVERAL || students.some(({ submission }) => submission)) return;
  const [{ student, reason }] = students;
  throw new UserError(
    oneLine(
      `None of the ${students.length} students in ${path} has a usable ${assignment.mainFile}, so nothing was written. ` +
        `Is this the download of another assignment than ${assignment.id}? For example, ${student.id}: ${reason}`,
    ),
  );
}
