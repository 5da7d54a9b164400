import type { Part } from "../../model/assignment.js";
import type { Result } from "../../model/result.js";
import type { Submission } from "../../model/submission.js";
import type { GradingContext } from "../run/context.js";
import type { Program } from "../run/program.js";
import type { Specs } from "../run/specs.js";
import type { Judged } from "./swaps.js";

/** One submission while it is being marked. Each judge adds to it, and sees what the judges before it have added. */
export interface Marking extends Pick<Result, "parts" | "helpers" | "notes"> {
  /** As it was handed in. `program` has all of it but the student's own tests. */
  submission: Submission;
  program: Program;
  /** How each graded function did in its specs. */
  judged: Map<string, Judged>;
}

/** Marks the parts of one kind. */
export interface Judge {
  mark(marking: Marking): Promise<void>;
  /** Is shown the solution's marking before any student's. A handout has no solution, so there it is never called. */
  learnFrom?(solution: Marking): void | Promise<void>;
  /** Is called after that, in a handout too, and before any student is marked. */
  prepare?(): Promise<void>;
}

/** Is called once in each worker, with the assignment's parts of this kind, if it has any. */
export type CreateJudge = (parts: Part[], context: GradingContext, specs: Specs) => Judge | Promise<Judge>;
