import {
  type ClassCheck,
  type ClassEntry,
  type Decision,
  type RosterOutcome,
  TOTAL,
  targetOfPart,
} from "../model/class-results.js";
import { meaningOf } from "../model/failure-kinds.js";
import { type Problem, problemsOf } from "../model/problems.js";
import type { Failure, Location } from "../model/result.js";

/** A problem with the number that it has in every form of a student's feedback. */
export interface NumberedProblem extends Problem {
  number: number;
  /** The teacher gave the points of all its checks. */
  waived: boolean;
}

/** First cause first. A waived check is no part of a problem that cost marks, and what was all waived comes last. */
export function numberedProblems(entry: ClassEntry): NumberedProblem[] {
  const parts = entry.parts.map((part) => ({ ...part, checks: part.checks.filter(({ waived }) => !waived) }));
  const costly = problemsOf({ ...entry, parts }).map((problem) => ({ ...problem, waived: false }));
  const waived = problemsOf(entry)
    .filter(({ checks }) => checks.every((check: ClassCheck) => check.waived))
    .map((problem) => ({ ...problem, waived: true }));
  return [...costly, ...waived].map((problem, index) => ({ ...problem, number: index + 1 }));
}

export function nameOf(entry: ClassEntry): string {
  return entry.name || entry.id;
}

export function markText(entry: ClassEntry): string {
  return entry.score === null ? "Not graded" : `${entry.score} of ${entry.maxScore}`;
}

/** Where the marks of `upload.csv` go, and on what scale. */
export function columnText({ column, maximum }: RosterOutcome, maxScore: number): string {
  return `It fills the column "${column}", ${maximum === maxScore ? `out of ${maximum}` : `with the marks scaled from ${maxScore} points to ${maximum}`}.`;
}

export function placeText({ file, line }: Location): string {
  return `${file}, line ${line}`;
}

/** Goes before a failure's place. Where no line was found, the first line of a function must not pass for the fault. */
export function leadToPlace(failure: Failure): string {
  return !failure.excerpt && meaningOf(failure).isWorthSearching ? "Somewhere in the code that starts at " : "";
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points);
}

/** Adds a full stop unless the text ends in one, or the like. */
export function sentence(text: string): string {
  return text.trim().replace(/[^.!?。]$/u, "$&.");
}

export function decisionText({ kind, target, from, to, by, reason }: Decision, entry: ClassEntry): string {
  const part = entry.parts.find(({ checks }) => checks.some(({ id }) => id === target));
  const check = part?.checks.find(({ id }) => id === target);
  const inWords = target === TOTAL ? "the total" : target === targetOfPart(TOTAL) ? `the part "${TOTAL}"` : target;
  const subject = check ? `"${part?.id} ${check.title}"` : inWords;
  const action = `${kind === "waiver" ? "Waived" : "Changed"} ${subject}${by === undefined ? "" : ` by ${signed(by)}`}`;
  return sentence(`${action}, from ${from ?? "no mark"} to ${to}${reason && `: ${reason}`}`);
}

/** Leads into "yours showed", where that covers several turns of a conversation. */
export function sinceText(linesTyped: number): string {
  return linesTyped === 0 ? "in all," : `from input ${linesTyped} on,`;
}
