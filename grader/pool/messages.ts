import type { Assignment } from "../assignment/assignment.js";
import type { Submission } from "../find/submission.js";
import type { GradeOptions } from "../mark/grader.js";
import type { Result } from "../result/result.js";

export type ToWorker =
  | { topic: "assignment"; assignment: Assignment }
  | { topic: "grade"; submissions: Submission[]; options: GradeOptions };

export type FromWorker =
  /** One for each submission, in order. */
  | { topic: "result"; result: Result }
  /** The assignment cannot be graded with, so nobody is. */
  | { topic: "refused"; message: string };
