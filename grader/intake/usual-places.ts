import type { AssignmentFiles } from "../model/assignment.js";
import { providedFiles } from "../model/assignment.js";
import type { Submission } from "../model/submission.js";
import { collectSubmission, type FileStore } from "./collect.js";

export function usualPlaces({ mainFile }: AssignmentFiles): string[] {
  return [mainFile, `src/${mainFile}`];
}

/** The work in the first of the usual places that has more than the untouched starter, or else in the last that has a file. */
export async function readUsualPlace(store: FileStore, assignment: AssignmentFiles): Promise<Submission | undefined> {
  let submission: Submission | undefined;
  for (const path of usualPlaces(assignment).filter((place) => store.size(place) !== undefined)) {
    submission = await collectSubmission(path, store, providedFiles(assignment));
    if (submission.files[path].trim() !== assignment.files[assignment.mainFile].text.trim()) break;
  }
  return submission;
}
