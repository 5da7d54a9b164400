import { count } from "../support/text.js";
import { meaningOf } from "./failure-kinds.js";
import type { CheckResult, Failure, Note, Result } from "./result.js";

/** One thing for the student to fix: a failure, and the other checks that fail the same way. */
export interface Problem {
  failure: Failure;
  /** The parts that it costs marks in. There are several when, say, the whole file is Java. */
  parts: string[];
  /** The first is the one whose failure is shown. */
  checks: CheckResult[];
  /** Parts that were judged with a correct function in its place, and lost nothing. */
  spared: string[];
}

function causeOf(part: string, check: CheckResult, failure: Failure): string {
  if (failure.kind === "java") return failure.kind;
  if (failure.cause) return `${failure.cause.id} ${failure.location?.file}:${failure.location?.line}`;
  if (meaningOf(failure).standsAlone) return check.id;
  if (failure.mistake) return `${part} ${failure.mistake.id}`;
  if (failure.kind === "missing") return `${failure.kind} ${failure.headline}`;
  if (failure.kind === "wrong-answer") return `${part} ${failure.kind} ${failure.comparison?.expectedLabel}`;
  if (failure.kind === "wrong-output") return `${part} ${failure.hint}`;
  return `${failure.kind} ${failure.location?.file}:${failure.location?.line ?? part}`;
}

/** What keeps code from running comes first. Within a part, a mistake that was found comes before what may follow from it. */
function rank({ failure, parts: [part] }: Problem, { parts }: Result): number {
  const place = parts.findIndex(({ id }) => id === part) + (failure.cause ? 0 : 0.5);
  return meaningOf(failure).comesFirst ? place : parts.length + place;
}

/** The failures of a result, grouped by cause, with the first cause first. */
export function problemsOf(result: Result): Problem[] {
  const problems = new Map<string, Problem>();
  for (const part of result.parts) {
    const spared = result.parts
      .filter((other) => other.judgedWith?.includes(part.id) && other.score === other.maxScore)
      .map(({ id }) => id);
    for (const check of part.checks) {
      if (!check.failure) continue;
      const cause = causeOf(part.id, check, check.failure);
      const problem = problems.get(cause) ?? { failure: check.failure, parts: [], checks: [], spared };
      if (!problem.parts.includes(part.id)) problem.parts.push(part.id);
      problem.checks.push(check);
      problems.set(cause, problem);
    }
  }
  return [...problems.values()].sort((a, b) => rank(a, result) - rank(b, result));
}

/** "2 more checks fail the same way.", where that is worth saying. */
export function otherChecksText({ failure, checks }: Problem): string | undefined {
  if (checks.length === 1 || meaningOf(failure).failsWholePart) return undefined;
  return `${count(checks.length - 1, "more check fails", "more checks fail")} the same way.`;
}

/** The notes that no problem has told already. A mistake that cost marks must not be listed as costing none. */
export function furtherNotes(result: Result): Note[] {
  const failures = problemsOf(result).map(({ failure }) => failure);
  const isTold = ({ kind, location }: Note): boolean =>
    failures.some(({ location: at, cause, kind: failing }) => {
      const isSyntax = kind === "syntax-error" && failing === kind;
      // The parser may have given up far from the syntax error that was found.
      return (
        at?.file === location?.file && ((cause && isSyntax) || ((cause || isSyntax) && at?.line === location?.line))
      );
    });
  return result.notes.filter((note) => !isTold(note));
}

export function noteText({ kind, message, detail }: Note): string {
  return kind === "type-error" ? `Type error. ${message}` : [message, detail ?? []].flat().join(" ");
}

/** The same for two students' problems only if they are in the same parts, have the same cause and fail in the same way. */
export function mistakeKey({ parts, checks, failure }: Problem): string {
  const { kind, cause, mistake, comparison, conversation, explanation } = failure;
  // The teacher's name for a mistake stands for both its cause and the way that it fails.
  if (mistake) return JSON.stringify([parts, kind, mistake.id]);
  // What a program showed is in the student's own words, so what was wanted of it stands for that.
  const how = comparison?.actual ?? conversation?.expected ?? (kind === "crash" && !cause ? explanation : undefined);
  return JSON.stringify([parts, kind, cause?.id, checks.map(({ id }) => id), how]);
}
