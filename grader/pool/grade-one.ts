import type { Assignment } from "../assignment/assignment.js";
import { readSubmission } from "../find/read-submission.js";
import type { GradeOptions } from "../mark/grader.js";
import type { Result } from "../result/result.js";
import { gradeAll } from "./grade-all.js";
import { GradingWorker } from "./worker.js";

export interface Graded {
  assignment: Assignment;
  result: Result;
  /** Where the submission's paths start. */
  folder: string;
  files: Record<string, string>;
}

/** Grades the file or folder at `path`. The worker loads the compiler while this process loads the assignment. */
export async function gradePath(
  load: () => Promise<Assignment>,
  path: string,
  options: GradeOptions = {},
): Promise<Graded> {
  const worker = new GradingWorker();
  try {
    const assignment = await load();
    const submission = await readSubmission(path, assignment);
    const [result] = await gradeAll(assignment, [submission], { ...options, started: [worker] });
    return { assignment, result, folder: submission.folder, files: submission.files };
  } finally {
    worker.stop();
  }
}
