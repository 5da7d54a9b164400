import type { Platform, StudentWork } from "../model/class-download.js";
import type { ClassResults } from "../model/class-results.js";
import type { Result } from "../model/result.js";

export interface GradedWork extends StudentWork {
  result: Result;
}

export type AssignmentOutline = Pick<ClassResults, "assignment" | "title" | "assignmentVersion" | "maxScore" | "parts">;

/** A class as the grader left it, before the teacher's decisions and the roster. Both `batch` and `merge` end in one. */
export interface GradedClass {
  outline: AssignmentOutline;
  platform: Platform;
  warnings: string[];
  shard?: ClassResults["shard"];
  work: GradedWork[];
}

export function checkIdsOf(results: readonly Result[]): string[] {
  return [...new Set(results.flatMap(({ parts }) => parts.flatMap(({ checks }) => checks.map(({ id }) => id))))];
}
