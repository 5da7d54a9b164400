import type { HandPart, StudentMarks } from "../../model/by-hand.js";
import { type ClassEntry, type ClassPart, type Decision, TOTAL, targetOfPart } from "../../model/class-results.js";
import { sumOfParts, sumOfPoints } from "../../model/result.js";
import type { Rule } from "../overrides/rules.js";
import type { Lateness } from "../policy/lateness.js";
import type { Policy } from "../policy/policy.js";

/** What the teacher has said about one student. */
export interface Instructions {
  /** The rows of the overrides file that count for them. */
  rules: readonly Rule[];
  /** The parts that are marked by hand, and what the markers have said about this work. */
  handParts?: readonly HandPart[];
  marks?: StudentMarks;
  policy?: Policy;
  /** Of the attempt that counts. */
  lateness?: Lateness;
  /** Why it is not known which attempt that is. */
  attemptInDoubt?: readonly string[];
}

/** One step from the grader's mark to the final one. It is pure, and records each change with `withDecision`. */
export type Adjustment = (entry: ClassEntry, instructions: Instructions) => ClassEntry;

/** Whether a decision's target is this part, or one of its checks. */
export function isAbout(target: string, { id, checks }: ClassPart): boolean {
  return target === targetOfPart(id) || checks.some((check) => check.id === target);
}

/** A part for a person to mark, in which no item was chosen. It has no mark but the one that it is set to. */
export function isOnlySet({ rubric }: ClassPart): boolean {
  return rubric?.length === 0;
}

function decidedPart(part: ClassPart, { target, to }: Decision): ClassPart {
  const score = target === targetOfPart(part.id) ? to : Math.min(part.maxScore, sumOfPoints([part.score, to]));
  return { ...part, score, automaticScore: isOnlySet(part) ? undefined : (part.automaticScore ?? part.score) };
}

/** The entry with one more decision in force. The grader's own marks are kept beside the new ones. */
export function withDecision(entry: ClassEntry, decision: Decision): ClassEntry {
  const { automaticScore = entry.score, adjustment: earlier, decisions = [], ...rest } = entry;
  const parts = entry.parts.map((part) => (isAbout(decision.target, part) ? decidedPart(part, decision) : part));
  const sum = sumOfParts(parts);
  const adjustment = decision.target === TOTAL ? sumOfPoints([decision.to, -sum]) : earlier;
  const score = sumOfPoints([sum, adjustment ?? 0]);
  return { ...rest, score, parts, automaticScore, adjustment, decisions: [...decisions, decision] };
}

export function withPending(entry: ClassEntry, reasons: readonly string[]): ClassEntry {
  return reasons.length > 0 ? { ...entry, waiting: [...(entry.waiting ?? []), ...reasons] } : entry;
}

/** The reason may reach the student, so it does not say what is unsettled: that may name the markers. */
export function withoutTotal(entry: ClassEntry): ClassEntry {
  return { ...entry, score: null, reason: entry.reason ?? "The mark is not settled yet." };
}

/** Where the teacher has written the final mark, nothing that leads up to it keeps it pending. */
export function totalSetBy(rules: readonly Rule[]): Rule | undefined {
  return rules.find(({ target, mark }) => target === TOTAL && typeof mark === "number");
}
