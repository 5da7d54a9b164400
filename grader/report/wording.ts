import type { MarkersComment } from "../model/by-hand.js";
import {
  type ClassCheck,
  type ClassEntry,
  type ClassPart,
  type Decision,
  type PendingChange,
  type RosterOutcome,
  TOTAL,
  targetOfPart,
} from "../model/class-results.js";
import { meaningOf } from "../model/failure-kinds.js";
import { type Problem, problemsOf } from "../model/problems.js";
import { type Failure, isNotGraded, type Location, sumOfPoints } from "../model/result.js";
import { count, listed, oneLine } from "../support/text.js";
import { effectOf, isRubricCut } from "./mark-steps.js";

/** For the student. Why the mark is pending is written for the teacher, and may name the markers. */
export const NOT_FINAL =
  "Your mark is not final yet: your teacher has more to mark or to decide. This is not a mark of 0.";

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

/** What a problem cost. Where the teacher has put a mark in place of the grader's, its points no longer say that. */
export function costText({ waived, checks }: NumberedProblem, { parts, decisions = [] }: ClassEntry): string {
  if (waived) return "waived, so it cost no marks";
  const overrides = decisions.filter(({ kind }) => kind === "override");
  if (overrides.some(({ target, by }) => target === TOTAL && by === undefined)) return "the teacher has set the total";
  const own = parts.filter((part) => part.checks.some((check) => checks.includes(check)));
  const changed = own.filter(({ id }) => overrides.some(({ target }) => target === targetOfPart(id)));
  const standing = own.filter((part) => !changed.includes(part));
  const lost = standing.flatMap((part) => part.checks.filter((check) => checks.includes(check)));
  const names = (some: ClassPart[]): string => listed(some.map(({ id }) => id));
  return [
    standing.length > 0 &&
      `worth ${count(sumOfPoints(lost.map(({ points }) => points)), "point")} in ${names(standing)}`,
    changed.length > 0 && `the teacher has changed the mark for ${names(changed)}`,
  ]
    .filter(Boolean)
    .join("; ");
}

export function nameOf(entry: ClassEntry): string {
  return entry.name || entry.id;
}

export function nameAndId({ id, name }: { id: string; name?: string }): string {
  return name && name !== id ? `${name} (${id})` : id;
}

export function markText(entry: ClassEntry): string {
  if (isNotGraded(entry)) return "Not graded";
  return entry.waiting ? "Not final" : `${entry.score} of ${entry.maxScore}`;
}

/** The grader's own mark, to stand beside one that was changed. A sum with marks by hand in it is not the grader's. */
export function unchangedMarkText(marked: ClassEntry | ClassPart): string | undefined {
  const { score, automaticScore } = marked;
  const isTotal = "parts" in marked;
  if (automaticScore === undefined || automaticScore === score || (isTotal && marked.waiting)) return undefined;
  const isByHand = isTotal ? marked.parts.some(({ rubric }) => rubric) : marked.rubric;
  // A part that was only ever set has no mark to go back to.
  if (isTotal && marked.parts.some(({ rubric }) => rubric?.length === 0)) return undefined;
  return `${isByHand ? "before changes" : "automatic"}: ${automaticScore ?? "not graded"}`;
}

export function partName({ id, isBonus }: Pick<ClassPart, "id" | "isBonus">): string {
  return isBonus ? `${id} (bonus)` : id;
}

/** Why a part that was marked by hand has its mark. */
export function rubricLines(part: ClassPart): string[] {
  const items = (part.rubric ?? []).map(({ text, points }) => (points === 0 ? text : `${text} (${signed(points)})`));
  return isRubricCut(part) ? [...items, `The mark for this part stays between 0 and ${part.maxScore}`] : items;
}

export function latenessText(days: number): string {
  return days === 0 ? "on time" : `${count(days, "day")} late`;
}

/** When the work was handed in, and which attempt counts. */
export function handingLines({ handedIn, daysLate, attemptNote }: ClassEntry): string[] {
  const facts = [handedIn, daysLate !== undefined && latenessText(daysLate)].filter(Boolean);
  return [
    ...(facts.length > 0 ? [`Handed in ${facts.join(", ")}.`] : []),
    ...(attemptNote ? [sentence(attemptNote)] : []),
  ];
}

export const OUTDATED = "written on code that has changed since";

/** A comment for a reader who does not have its line beside it. */
export function commentText({ text, on, isOutdated }: MarkersComment): string {
  const code = on?.code.trim() && `\`${on.code.trim()}\``;
  const about = [on && placeText(on), isOutdated && OUTDATED, code].filter(Boolean);
  return `Comment${about.length > 0 ? ` (${about.join(", ")})` : ""}: ${text}`;
}

/** Where the marks of `upload.csv` go, and on what scale. */
export function columnText({ column, maximum }: RosterOutcome, maxScore: number): string {
  return `It fills the column "${column}", ${maximum === maxScore ? `out of ${maximum}` : `with the marks scaled from ${maxScore} points to ${maximum}`}.`;
}

export function placeText({ file, line }: Location): string {
  return `${file}, line ${line}`;
}

/** As a terminal or an editor can follow it. */
export function shortPlace({ file, line }: Location): string {
  return `${oneLine(file)}:${line}`;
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

const ACTIONS: Record<Decision["kind"], string> = {
  override: "Changed",
  waiver: "Waived",
  bonus: "A bonus changed",
  late: "A late penalty changed",
};

export function decisionText(decision: Decision, entry: ClassEntry): string {
  const { kind, target, from, to, by, reason } = decision;
  const part = entry.parts.find(({ checks }) => checks.some(({ id }) => id === target));
  const check = part?.checks.find(({ id }) => id === target);
  const inWords = target === TOTAL ? "the total" : target === targetOfPart(TOTAL) ? `the part "${TOTAL}"` : target;
  const subject = check ? `"${part?.id} ${check.title}"` : inWords;
  const why = reason && `: ${reason}`;
  if (from === null)
    return sentence(kind === "waiver" ? `Gave full marks for ${subject}${why}` : `Set ${subject} to ${to}${why}`);
  const effect = effectOf(decision);
  const action = `${ACTIONS[kind]} ${subject}${by === undefined ? "" : ` by ${signed(effect)}`}`;
  const limit =
    by !== undefined && by !== effect
      ? ` (not by ${signed(by)}, since it can go no ${by < 0 ? "lower" : "higher"})`
      : "";
  return sentence(`${action}, from ${from} to ${to}${limit}${why}`);
}

export function pendingChangeText({ target, by, reason }: PendingChange): string {
  return sentence(
    `Will change ${target === TOTAL ? "the total" : target} by ${signed(by)}, once it has a mark: ${reason}`,
  );
}

/** Leads into "yours showed", where that covers several turns of a conversation. */
export function sinceText(linesTyped: number): string {
  return linesTyped === 0 ? "in all," : `from input ${linesTyped} on,`;
}
