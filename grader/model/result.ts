import type { FailureKind } from "./failure-kinds.js";

/** The one plain result of grading a submission. Every report renders it, and none decides anything. */
export interface Result {
  assignment: string;
  /** The sum of the parts, or `null` when the submission could not be graded, or a part is `unsettled`. */
  score: number | null;
  maxScore: number;
  /** Why `score` is `null`. `parts` and `helpers` are empty if it could not be graded. */
  reason?: string;
  /** Present when `score` is `null` because a spec has a fault of its own. */
  isAssignmentsFault?: true;
  parts: PartResult[];
  helpers: HelperResult[];
  /** Things worth knowing that cost no marks by themselves. */
  notes: Note[];
  /** SHA-256 of the source that was graded. */
  hash?: string;
  /** The lines inside functions that no check ran. Only there when asked for. */
  unreached?: Location[];
  /** What each graded function returned in its first check, as source code. Only `verify` asks for it. */
  firstAnswers?: Record<string, string>;
  /** The most steps that a call took, by the id of the check. Only asked for of the solution, for a handout. */
  steps?: Record<string, number>;
  /** Along with those: the parts that are not meant to remember anything from one call to the next. */
  forgetting?: string[];
}

export interface PartResult {
  id: string;
  /** The sum of the points of the checks that passed. */
  score: number;
  maxScore: number;
  checks: CheckResult[];
  /** Without the solution, as in a handout: the failing parts that this one needs. It is unmarked until they pass. */
  waitsFor?: string[];
  /** The failing functions that were replaced by correct ones to judge this part. */
  judgedWith?: string[];
  /** In a handout: the part cannot be marked there, and its score only says whether its checks pass. */
  isMarkedLater?: true;
  /** Why `score` may be too low through no fault of the student's, as a sentence. The teacher has to settle it. */
  unsettled?: string;
}

export interface CheckResult {
  /** `<part>/<title in lower case with hyphens>`: unique, and stable while the title is. */
  id: string;
  /** The rule, to follow the part's name: "should mark every position of the letter". It holds no inputs. */
  title: string;
  hidden: boolean;
  /** What the check is worth. A failed one also holds what it took off the others, so all add up to `maxScore`. */
  points: number;
  passed: boolean;
  /** Present when the check failed, unless its part is blocked. */
  failure?: Failure;
}

/** Any of its text may quote the student. None of it holds terminal codes, but it is not escaped for anything. */
export interface Failure {
  kind: FailureKind;
  /** A whole sentence without the full stop: "checkAndUpdate should mark every position of the letter". */
  headline: string;
  /** One of the assignment's known mistakes, where this is one. */
  mistake?: { id: string; title: string };
  location?: Location;
  /** The line at `location`. Without it, `location` may be no more than where the function starts. */
  excerpt?: Excerpt;
  /** The mistake on that line, where one was found. */
  cause?: Cause;
  /** What happened, in plain sentences. */
  explanation?: string;
  /** Calls that the student can repeat, in order. The last one went wrong. */
  calls?: string[];
  comparison?: Comparison;
  conversation?: ConversationExcerpt;
  hint?: string;
}

/** A line of the student's, without its indentation. A long one is cut around the marked stretch. */
export interface Excerpt {
  text: string;
  /** The stretch of `text` to point at. Its length is 0 where only the line is known. */
  start: number;
  length: number;
}

export interface Cause {
  /** The kind of mistake, the same for every student who makes it. */
  id: string;
  /** As a class report names it: "A result is thrown away". */
  title: string;
  /** What the student has misunderstood, or what is known about the line, in whole sentences. */
  idea: string;
  /** The lines that an edit changes, before and after. It is for the teacher, and a handout's result has none. */
  mend?: { before: string[]; after: string[] };
}

export interface Location {
  /** A key of the submission's `files`. */
  file: string;
  line: number;
}

/** Two values, each written on one line as in source code, to be shown one above the other. */
export interface Comparison {
  /** "should return" */
  expectedLabel: string;
  expected: string;
  /** "yours returned" */
  actualLabel: string;
  actual: string;
  /** Blanks and `^`, to stand under `actual` where it differs. Empty where pointing would not help. */
  markers: string;
}

/** The turn at which a console program went wrong. */
export interface ConversationExcerpt {
  /** What the grader chose: `getRandomWord gave "kumquat"`. */
  setup: string[];
  /** The lines typed up to that turn. None means that it went wrong before the first. */
  typed: string[];
  /** What the program showed after the last of them. It may have several lines, or be empty. */
  shown: string;
  /** Where `shown` is of several turns: how many lines had been typed when it starts. */
  since?: number;
  /** What was wanted there, to follow "expected": "the lives left, 9". */
  expected?: string;
}

export interface HelperResult {
  name: string;
  used: boolean;
  /** The part that has to use it, where several parts have required helpers. */
  entry?: string;
}

export interface Note {
  kind: "type-error" | "types-not-checked" | "syntax-error" | "loading" | "own-test";
  message: string;
  /** More sentences, which quote what the teacher's code gave, and so are left out while hidden checks are concealed. */
  detail?: string;
  location?: Location;
}

export function notGraded(assignment: { id: string; maxScore: number }, reason: string): Result {
  const { id, maxScore } = assignment;
  return { assignment: id, score: null, maxScore, reason, parts: [], helpers: [], notes: [] };
}

/** Work whose mark is not final has no total either, but it has parts. */
export function isNotGraded({ score, parts }: Pick<Result, "score" | "parts">): boolean {
  return score === null && parts.length === 0;
}

export function sumOfParts(parts: readonly Pick<PartResult, "score">[]): number {
  return sumOfPoints(parts.map(({ score }) => score));
}

/** The sum of these parts, or else why there is none yet. */
export function totalOf(parts: readonly PartResult[]): Pick<Result, "score" | "reason"> {
  const doubts = parts.flatMap(({ unsettled }) => unsettled ?? []);
  if (doubts.length === 0) return { score: sumOfParts(parts) };
  return { score: null, reason: `The mark is not final. ${doubts.join(" ")}` };
}

/** The check that stands for a slip, and holds the points that it cost. */
export function isSlipCheck({ id, failure }: CheckResult): boolean {
  return !!failure?.cause && /\/slip(~\d+)?$/.test(id);
}

export function hasFullMarks(result: Result): boolean {
  return result.score === result.maxScore;
}

/** Adds marks without the noise of binary fractions. A mark is always a whole number of hundredths. */
export function sumOfPoints(points: readonly number[]): number {
  return points.reduce((sum, value) => sum + Math.round(value * 100), 0) / 100;
}

/** The same parts, with each failure as `told` words it. */
export function withFailures(
  parts: PartResult[],
  told: (check: CheckResult, failure: Failure) => Failure,
): PartResult[] {
  const retold = (check: CheckResult): CheckResult =>
    check.failure ? { ...check, failure: told(check, check.failure) } : check;
  return parts.map((part) => ({ ...part, checks: part.checks.map(retold) }));
}
