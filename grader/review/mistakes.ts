import type { ClassEntry } from "../model/class-results.js";
import type { Problem } from "../model/problems.js";
import type { Location } from "../model/result.js";
import { commonMistakes } from "../report/statistics.js";

/** By the title that the report gives a mistake: who made it, and on which of their lines. */
export type Mistakes = Map<string, Map<string, Location | undefined>>;

export function mistakesIn(entries: readonly ClassEntry[]): Mistakes {
  const mistakes: Mistakes = new Map();
  for (const entry of entries) {
    for (const { title, example } of commonMistakes([entry])) {
      mistakes.set(title, (mistakes.get(title) ?? new Map()).set(entry.id, example.location));
    }
  }
  return mistakes;
}

export function mistakeOf(entry: ClassEntry, problem: Problem): string | undefined {
  return commonMistakes([entry]).find(({ checks }) => checks.has(problem.checks[0].id))?.title;
}
