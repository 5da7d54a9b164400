import { availableParallelism } from "node:os";
import type { Assignment } from "../model/assignment.js";
import { hasFullMarks, type Result } from "../model/result.js";
import type { Submission } from "../model/submission.js";
import type { Progress } from "../support/progress.js";
import { findCatchers } from "./inputs/find.js";
import type { Catcher } from "./inputs/search.js";
import type { Searched } from "./inputs/thread.js";
import { trial } from "./trials.js";
import type { ConstantAnswer } from "./variants/constants.js";
import type { Planted, Versions } from "./variants/versions.js";

/** A version of the solution with its marks. One that gets them all may have a new test that would catch it. */
export type Tried<Version> = Version & { result: Result; catcher?: Catcher };

export interface Evidence extends Pick<Versions, "ungraded">, Pick<Searched, "tests"> {
  constants: Tried<ConstantAnswer>[];
  faults: Tried<Planted>[];
  messages: Tried<Planted>[];
  ofAllReworded: Result;
  resultOf(submission: Submission): Result;
}

const VERSIONS_WORTH_A_WORKER = 60;
const MOST_WORKERS = 4;

export function submissionsIn({ constants, faults, messages, allReworded }: Versions): Submission[] {
  return [...[...constants, ...faults, ...messages].map(({ submission }) => submission), allReworded];
}

/** Grades every version, and `others` too. Then it looks for tests that would catch the wrong ones that lost nothing. */
export async function tryVersions(
  assignment: Assignment,
  versions: Versions,
  others: readonly Submission[],
  progress: Progress,
): Promise<Evidence> {
  const all = [...others, ...submissionsIn(versions)];
  // One core is left for the second run and for vitest.
  const workers = Math.min(MOST_WORKERS, availableParallelism() - 1, Math.ceil(all.length / VERSIONS_WORTH_A_WORKER));
  const results = await trial(assignment, all, { workers, onResult: () => progress.advance() });
  const resultOf = (submission: Submission): Result => results[all.indexOf(submission)];
  const survivors = [
    ...versions.constants.map(({ submission, part }) => ({ submission, subjects: [part] })),
    ...versions.faults.filter(({ isAccepted }) => !isAccepted),
  ].filter(({ submission }) => hasFullMarks(resultOf(submission)));
  const { tests, catchers } = await findCatchers({ assignment, survivors });
  const tried = <Version extends { submission: Submission }>(version: Version): Tried<Version> => ({
    ...version,
    result: resultOf(version.submission),
    catcher: catchers[survivors.findIndex(({ submission }) => submission === version.submission)],
  });
  return {
    constants: versions.constants.map(tried),
    faults: versions.faults.map(tried),
    messages: versions.messages.map(tried),
    ofAllReworded: resultOf(versions.allReworded),
    ungraded: versions.ungraded,
    tests,
    resultOf,
  };
}
