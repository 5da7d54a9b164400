import type { MarkersComment, RubricItem } from "./by-hand.js";
import type { Platform, Student } from "./class-download.js";
import type { CheckResult, PartResult, Result } from "./result.js";

export const FORMAT_VERSION = 1;

/** Begins the name of the file by which a run holds its output folder. */
export const LOCK = ".gradekit-lock-";

/** In an override, a decision or a gradebook, this always means the whole mark. */
export const TOTAL = "total";

/** Names a part beyond doubt, even one whose id is `total`. */
export function qualifiedPart(id: string): string {
  return `part:${id}`;
}

/** What a decision about this part has for its `target`. */
export function targetOfPart(id: string): string {
  return id === TOTAL ? qualifiedPart(id) : id;
}

/** The content of `results.json`. It holds no time and no path of the machine, so the same work gives the same bytes. */
export interface ClassResults {
  formatVersion: typeof FORMAT_VERSION;
  /** The assignment's id. */
  assignment: string;
  title: string;
  /** The assignment's `version`. */
  assignmentVersion: string;
  maxScore: number;
  /** A bonus part's points come on top of `maxScore`. */
  parts: { id: string; points: number; isByHand?: true; isBonus?: true }[];
  /** The inputs of hidden checks are kept out of what students get back. */
  hidesInputs?: true;
  platform: Platform;
  /** Present when this is only one share of the class. `index` counts from 1. */
  shard?: { index: number; count: number };
  /** What the teacher should know about the class as a whole. Not for students: they may name anyone. */
  warnings: string[];
  /** Present when a roster was given. */
  roster?: RosterOutcome;
  submissions: ClassEntry[];
}

export interface RosterOutcome {
  /** The title of the column that was filled, and what it is worth. The marks are scaled to that. */
  column: string;
  maximum: number;
  /** Present when no work has a row: the likely cause. It is among the `warnings` too. */
  mismatch?: string;
  /** How many rows of `upload.csv` have a mark. */
  filled: number;
  /** The people on the roster who handed nothing in. */
  withoutWork: string[];
  /** Marks already in the roster that uploading would replace. */
  changedMarks: { id: string; from: string; to: string }[];
}

/** One student's result. `score` is the final mark: the sum of the parts, plus `adjustment` if there is one. */
export interface ClassEntry extends Result, Student {
  parts: ClassPart[];
  /** The grader's own total, present whenever there are `decisions`. If it is `null`, `reason` says why. */
  automaticScore?: number | null;
  /** What an override of the total adds to the sum of the parts. It may be negative. Show it wherever parts are shown. */
  adjustment?: number;
  /** The teacher's decisions that apply here, those on the total last and in their order. The student may read them. */
  decisions?: Decision[];
  /**
   * Why the mark is pending, each a sentence for the teacher. Meanwhile it is not in `upload.csv`. While a part is
   * not marked by hand, or it is not settled whose change counts, `score` is `null`, and `parts` has the marks so far.
   */
  waiting?: string[];
  /** Points that are to be added or taken off, as soon as their target has a mark. */
  pendingChanges?: PendingChange[];
  /** The reason of each of the `flags`. */
  doubts: string[];
  /** Present when the policy has a deadline, and the time is known. It is on the policy's clock: `2026-10-31 20:14`. */
  handedIn?: string;
  /** Present when the policy's deadline settles whether the work is late. 0 is on time. */
  daysLate?: number;
  /** Which attempt counts and why, where there were several and the policy chose. The student may read it. */
  attemptNote?: string;
  /** What was handed in is the starter as it was given out. */
  isStarter?: true;
  comments?: MarkersComment[];
  /** The reasons for a look that a marker has dealt with, and the names of those flags. */
  cleared?: string[];
  clearedFlags?: string[];
  /** Why this work has no row in `upload.csv`, although a roster was given. */
  unmatched?: string;
}

export interface ClassPart extends PartResult {
  checks: ClassCheck[];
  /** The grader's own mark, present when a decision applies to this part. */
  automaticScore?: number;
  /** In a part that was marked by hand, and so has no checks: the items that were chosen. */
  rubric?: RubricItem[];
  /** Its points come on top of the maximum. */
  isBonus?: true;
}

export interface ClassCheck extends CheckResult {
  /** The check failed, and its points were given all the same. */
  waived?: true;
}

export interface Decision {
  /** An override sets or changes one student's mark. A waiver gives the points of a check or part. The policy gives the others. */
  kind: "override" | "waiver" | "bonus" | "late";
  /** `total`, a part's id or a check's id. A part whose id is `total` is `part:total`. */
  target: string;
  /** The target's mark before and after. */
  from: number | null;
  to: number;
  /** The points that a relative override adds or takes. `to` stays within the target's range. */
  by?: number;
  reason: string;
  /** Present when an override was written for other work than this: that work's hash, or `null` if there was none. */
  writtenFor?: string | null;
}

export type PendingChange = Required<Pick<Decision, "target" | "by" | "reason">>;

export function describePendingChange({ target, by, reason }: PendingChange): string {
  return `${target} ${by < 0 ? "minus" : "plus"} ${Math.abs(by)}, once it has a mark: ${reason}`;
}

/** How one student's marks differ from those of the run before. `null` is no mark. */
export interface MarkChange {
  id: string;
  name?: string;
  from: number | null;
  to: number | null;
  causes: string[];
}

/** "play set to 25, from 18: Agreed on appeal" */
export function describeDecision({ kind, target, from, to, by, reason }: Decision): string {
  if (kind === "waiver") return `${target} waived: ${reason}`;
  if (by === undefined) return `${target} set to ${to}${from === null ? "" : `, from ${from}`}: ${reason}`;
  if (kind !== "override") {
    return `${kind === "late" ? "late penalty" : kind} of ${Math.abs(by)}, from ${from} to ${to}: ${reason}`;
  }
  return `${target} ${by < 0 ? "minus" : "plus"} ${Math.abs(by)}, from ${from} to ${to}: ${reason}`;
}

/** The student has handed in other code since the teacher wrote an override for them. */
export function hasOutdatedOverride({ decisions = [] }: ClassEntry): boolean {
  return decisions.some(({ writtenFor }) => writtenFor !== undefined);
}
