import type { ClassEntry, ClassResults } from "../model/class-results.js";
import { meaningOf } from "../model/failure-kinds.js";
import { type Problem, problemsOf } from "../model/problems.js";
import { type Failure, sumOfPoints } from "../model/result.js";

export interface Band {
  /** The lowest percentage in the band: 0, 10, ... 100. The last is for full marks alone. */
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

/** The final marks, lowest first. Work that was not graded has none, and is never counted as 0. */
export function marksOf(entries: readonly ClassEntry[]): number[] {
  return entries.flatMap(({ score }) => score ?? []).sort((a, b) => a - b);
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
  title: string;
  /** Each once, in the order given. */
  students: ClassEntry[];
  /** The first student's failure. */
  example: Failure;
  /** The checks that it fails, by the ids that a waiver takes. */
  checks: Set<string>;
}

function titleOf({ failure, parts: [part] }: Problem): string {
  return failure.mistake?.title ?? failure.cause?.title ?? meaningOf(failure).title?.(part) ?? failure.headline;
}

/** What went wrong across a class, the mistake that most students made first. */
export function commonMistakes(entries: readonly ClassEntry[]): CommonMistake[] {
  const mistakes = new Map<string, CommonMistake>();
  for (const entry of entries) {
    for (const problem of problemsOf(entry)) {
      const title = titleOf(problem);
      const first: CommonMistake = { title, students: [], example: problem.failure, checks: new Set() };
      const mistake = mistakes.get(title) ?? first;
      if (mistake.students.at(-1) !== entry) mistake.students.push(entry);
      for (const { id } of problem.checks) mistake.checks.add(id);
      mistakes.set(title, mistake);
    }
  }
  return [...mistakes.values()].sort((a, b) => b.students.length - a.students.length);
}
