import type { ClassCheck, ClassEntry, Decision } from "../../result/class-results.js";
import { type Problem, problemsOf } from "../../result/problems.js";
import type { Location } from "../../result/result.js";

/** A problem with the number that it has in every form of a student's feedback. */
export interface NumberedProblem extends Problem {
  number: number;
  /** The teacher gave the points of all its checks. */
  waived: boolean;
}

/** First cause first, but what was waived comes after all that cost marks. */
export function numberedProblems(entry: ClassEntry): NumberedProblem[] {
  return problemsOf(entry)
    .map((problem) => ({ ...problem, waived: problem.checks.every((check: ClassCheck) => check.waived) }))
    .sort((a, b) => Number(a.waived) - Number(b.waived))
    .map((problem, index) => ({ ...problem, number: index + 1 }));
}

export function nameOf(entry: ClassEntry): string {
  return entry.name || entry.id;
}

export function markText(entry: ClassEntry): string {
  return entry.score === null ? "Not graded" : `${entry.score} of ${entry.maxScore}`;
}

export function placeText({ file, line }: Location): string {
  return `${file}, line ${line}`;
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points);
}

/** Adds a full stop unless the text ends in one, or the like. */
export function sentence(text: string): string {
  return text.trim().replace(/[^.!?。]$/u, "$&.");
}

export function decisionText({ kind, target, from, to, reason }: Decision, entry: ClassEntry): string {
  const part = entry.parts.find(({ checks }) => checks.some(({ id }) => id === target));
  const check = part?.checks.find(({ id }) => id === target);
  const subject = check ? `"${part?.id} ${check.title}"` : target === "total" ? "the total" : target;
  const action = kind === "waiver" ? `Waived ${subject} for everybody` : `Changed ${subject}`;
  return sentence(`${action}, from ${from ?? "no mark"} to ${to}${reason && `: ${reason}`}`);
}
