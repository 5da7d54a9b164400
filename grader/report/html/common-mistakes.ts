import type { ClassEntry } from "../../model/class-results.js";
import { meaningOf } from "../../model/failure-kinds.js";
import { type Problem, problemsOf } from "../../model/problems.js";
import type { Failure } from "../../model/result.js";

export interface CommonMistake {
  title: string;
  /** Each once, in the order given. */
  students: ClassEntry[];
  /** The first student's failure. */
  example: Failure;
  /** The checks that it fails, by the ids that a waiver takes. */
  checks: Set<string>;
}

function titleOf({ failure, parts: [part] }: Problem): string {
  return failure.mistake?.title ?? meaningOf(failure).title?.(part) ?? failure.headline;
}

/** What went wrong across a class, the mistake that most students made first. */
export function commonMistakes(entries: readonly ClassEntry[]): CommonMistake[] {
  const mistakes = new Map<string, CommonMistake>();
  for (const entry of entries) {
    for (const problem of problemsOf(entry)) {
      const title = titleOf(problem);
      const mistake: CommonMistake = mistakes.get(title) ?? {
        title,
        students: [],
        example: problem.failure,
        checks: new Set(),
      };
      if (mistake.students.at(-1) !== entry) mistake.students.push(entry);
      for (const { id } of problem.checks) mistake.checks.add(id);
      mistakes.set(title, mistake);
    }
  }
  return [...mistakes.values()].sort((a, b) => b.students.length - a.students.length);
}
