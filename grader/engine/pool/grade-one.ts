import { resolve } from "node:path";
import { TooLong } from "../../intake/collect.js";
import { readSubmission } from "../../intake/read-submission.js";
import type { Assignment } from "../../model/assignment.js";
import { notGraded, type Result } from "../../model/result.js";
import { gradeAll, type PoolOptions } from "./grade-all.js";
import { withWorkerStarted } from "./worker.js";

export interface Graded {
  assignment: Assignment;
  result: Result;
  /** Where the submission's paths start. */
  folder: string;
  files: Record<string, string>;
}

/** Grades the file or folder at `path`. */
export async function gradeAt(assignment: Assignment, path: string, options: PoolOptions = {}): Promise<Graded> {
  try {
    const submission = await readSubmission(path, assignment);
    const [result] = await gradeAll(assignment, [submission], options);
    return { assignment, result, folder: submission.folder, files: submission.files };
  } catch (error) {
    if (!(error instanceof TooLong)) throw error;
    return { assignment, result: notGraded(assignment, error.message), folder: resolve(path), files: {} };
  }
}

/** The same, with a worker that starts while the assignment is still being loaded. */
export function gradePath(load: () => Promise<Assignment>, path: string, options: PoolOptions = {}): Promise<Graded> {
  return withWorkerStarted(
    async (worker) => gradeAt(await load(), path, { ...options, started: [worker] }),
    options.runtime,
  );
}
