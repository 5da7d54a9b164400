import type { Assignment } from "../model/assignment.js";
import type { Submission } from "../model/submission.js";
import { collectSubmission, type FileStore } from "./collect.js";

export type Wanted = Pick<Assignment, "fileName" | "provided" | "starter">;

export function usualPlaces({ fileName }: Wanted): string[] {
  return [fileName, `src/${fileName}`];
}

/** The work in the first of the usual places that has more than the untouched starter, or else in the last that has a file. */
export async function readUsualPlace(store: FileStore, wanted: Wanted): Promise<Submission | undefined> {
  let submission: Submission | undefined;
  for (const path of usualPlaces(wanted).filter((place) => store.size(place) !== undefined)) {
    submission = await collectSubmission(path, store, wanted.provided);
    if (submission.files[path].trim() !== wanted.starter.trim()) break;
  }
  return submission;
}
