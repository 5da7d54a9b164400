import type { Roster } from "../lms/roster/roster.js";
import type { Attempt, Platform, StudentWork } from "../model/class-download.js";
import type { ClassResults } from "../model/class-results.js";
import type { Result } from "../model/result.js";

export interface GradedAttempt extends Attempt {
  /** An earlier attempt is graded only if the policy can make it count. */
  result?: Result;
}

export interface GradedWork extends StudentWork {
  result: Result;
  attempts?: GradedAttempt[];
  /** One for each of its results that a later run may reuse: see `reuse/seals.ts`. Earlier releases stored none. */
  seals?: string[];
}

/** A class as the grader left it, with everybody's code. Every output can be made again from this and the teacher's decisions. */
export interface StoredClass {
  outline: Pick<ClassResults, "assignment" | "title" | "assignmentVersion" | "maxScore" | "parts">;
  platform: Platform;
  warnings: string[];
  roster?: Roster;
  shard?: ClassResults["shard"];
  /** In a shard: identifies the whole download, everybody in it and their code. */
  classHash?: string;
  /** In a shard: the bytes of the overrides file and of the policy, in base 64. */
  overrides?: string;
  policy?: string;
  /** The student's files as the starter has them. */
  starter?: Record<string, string>;
  /** Rebuilt from the outputs of a release that stored no class. It lacks the roster and the attempts. */
  isRecovered?: true;
  work: GradedWork[];
}
