import type { Assignment } from "../../model/assignment.js";
import type { Result } from "../../model/result.js";
import type { Submission } from "../../model/submission.js";
import type { GradeOptions } from "../grader.js";

export interface ToWorker {
  /** Sent with the first submission only. */
  assignment?: Assignment;
  submission: Submission;
  options: GradeOptions;
}

export interface Answer {
  result: Result;
  /** No limit on time can have had a say in it, so grading again would give the same. */
  isRepeatable: boolean;
}

export type FromWorker =
  | ({ topic: "result" } & Answer)
  /** The assignment cannot be graded with, so nobody is. */
  | { topic: "refused"; fault: string; consequence?: string };

/** A worker that is too busy with types to send a message is ended by its watchdog, which first writes to this pipe. */
export const SLOW_TYPES_PIPE = 4;

/** A worker that needs more than this is lost, and takes no other along. */
export const HEAP_MEGABYTES = 400;
