import type { ClassEntry, ClassResults } from "../model/class-results.js";
import { meaningOf } from "../model/failure-kinds.js";
import { mistakeKey, type Problem, problemsOf } from "../model/problems.js";
import { type Failure, type Result, sumOfPoints } from "../model/result.js";
import { groupBy } from "../support/group-by.js";
import { clip, listed } from "../support/text.js";
import { finalMark } from "./mark-steps.js";

export interface Band {
  /** The lowest percentage in the band: 0, 10, ... 100. The last is for full marks and more. */
  from: number;
  students: number;
}

export interface PassRate {
  part: string;
  /** How many have full marks in the part. */
  passed: number;
  /** The same, without the teacher's overrides and waivers. */
  passedAutomatically: number;
  graded: number;
}

/** The final marks, lowest first. Work that is pending, or was not graded, has none, and is never counted as 0. */
export function marksOf(entries: readonly ClassEntry[]): number[] {
  return entries.flatMap((entry) => finalMark(entry) ?? []).sort((a, b) => a - b);
}

/** Rounded down, so that a class short of full marks never seems to have them. */
function average(marks: readonly number[], decimals: 1 | 2): number | undefined {
  if (marks.length === 0) return undefined;
  const hundredths = Math.round(sumOfPoints(marks) * 100) / marks.length;
  return Math.floor(hundredths / 10 ** (2 - decimals)) / 10 ** decimals;
}

export function averages(sorted: readonly number[]): { mean?: number; median?: number } {
  const middle = sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1);
  return { mean: average(sorted, 1), median: average(middle, 2) };
}

export function distribution(marks: readonly number[], maxScore: number): Band[] {
  const bands = Array.from({ length: 11 }, (_, index) => ({ from: index * 10, students: 0 }));
  for (const mark of marks) {
    const tenths = Math.floor((Math.round(mark * 100) * 10) / Math.round(maxScore * 100));
    bands[mark >= maxScore ? 10 : Math.max(tenths, 0)].students += 1;
  }
  return bands;
}

export function passRates({ parts, submissions }: ClassResults): PassRate[] {
  return parts.map(({ id }) => {
    const graded = submissions.flatMap((entry) => entry.parts.find((part) => part.id === id) ?? []);
    return {
      part: id,
      passed: graded.filter((part) => part.score >= part.maxScore).length,
      passedAutomatically: graded.filter((part) => (part.automaticScore ?? part.score) >= part.maxScore).length,
      graded: graded.length,
    };
  });
}

/** A whole number that is 0 only for none and 100 only for all. */
export function percent(part: number, whole: number): number {
  if (part === 0) return 0;
  return part === whole ? 100 : Math.min(Math.max(Math.round((100 * part) / whole), 1), 99);
}

export interface CommonMistake {
  /** No other mistake of the class has the same. */
  title: string;
  /** One for each student, in the order given. */
  cases: Case[];
  /** The one that shows it most clearly. */
  example: Case;
}

/** One student's making of a mistake. `among` counts all their problems. */
export interface Case {
  entry: ClassEntry;
  problem: Problem;
  among: number;
}

/** What to call a mistake, and then more and more that tells it from others of that name. */
function titlesOf({ failure, parts }: Problem): string[] {
  const { mistake, cause, headline, comparison, conversation } = failure;
  const name = mistake?.title ?? cause?.title ?? meaningOf(failure).title?.(parts[0]) ?? headline;
  const title = parts.length > 2 || name.includes(parts[0]) || name === headline ? name : `${listed(parts)}: ${name}`;
  const details = [
    name !== headline && meaningOf(failure).isWrongResult && headline,
    comparison ? `gives ${clip(comparison.actual, 40)}` : conversation?.expected && `expected ${conversation.expected}`,
  ].filter((detail) => typeof detail === "string");
  return [title, ...details.map((detail) => `${title} (${detail})`)];
}

function isUnwritten(failure: Failure): boolean {
  const { isAbsent = false, isUnparsed } = meaningOf(failure);
  return isAbsent && !isUnparsed;
}

/** Nothing was written, as in an empty file or the untouched starter, so there is no mistake to learn from. */
export function isEmptyWork(entry: Result & Pick<ClassEntry, "isStarter">): boolean {
  if (entry.isStarter) return true;
  if (entry.parts.some(({ checks }) => checks.some(({ passed, points }) => passed && points > 0))) return false;
  const problems = problemsOf(entry);
  return problems.length > 0 && problems.every(({ failure }) => isUnwritten(failure));
}

/** The best example has its line and the edit that fixes it, in work that has little else wrong. */
function clearestFirst(a: Case, b: Case): number {
  const shown = ({ problem: { failure } }: Case): number => Number(!!failure.excerpt) + Number(!!failure.cause?.mend);
  return shown(b) - shown(a) || a.among - b.among;
}

/** What went wrong across a class, the mistake that most students made first. What was left unwritten comes last. */
export function commonMistakes(entries: readonly ClassEntry[]): CommonMistake[] {
  const all = entries
    .filter(({ memberOf }) => memberOf === undefined)
    .flatMap((entry) => problemsOf(entry).map((problem, _, { length }) => ({ entry, problem, among: length })));
  const isLast = ({ problem }: Case): number => Number(isUnwritten(problem.failure));
  const mistakes = [...groupBy(all, ({ problem }) => mistakeKey(problem)).values()]
    .map((cases) => ({ cases, example: cases.toSorted(clearestFirst)[0] }))
    .sort((a, b) => isLast(a.example) - isLast(b.example) || b.cases.length - a.cases.length);
  const titles = mistakes.map(({ example }) => titlesOf(example.problem));
  const uses = groupBy(titles.flat(), String);
  const numbers = new Map<string, number>();
  return mistakes.map((mistake, at) => {
    const own = titles[at].find((title) => uses.get(title)?.length === 1);
    const [plain] = titles[at];
    numbers.set(plain, (numbers.get(plain) ?? 0) + 1);
    return { title: own ?? `${plain} (kind ${numbers.get(plain)})`, ...mistake };
  });
}

/** Whose mark is pending, by the reason. What holds up the most students comes first. */
export function pendingGroups(entries: readonly ClassEntry[]): { reason: string; students: ClassEntry[] }[] {
  const pending = entries.flatMap((entry) => (entry.waiting ?? []).map((reason) => ({ entry, reason })));
  return [...groupBy(pending, ({ reason }) => reason)]
    .map(([reason, some]) => ({ reason, students: some.map(({ entry }) => entry) }))
    .sort((a, b) => b.students.length - a.students.length);
}
