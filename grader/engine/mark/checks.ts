import { apportion } from "../../model/points.js";
import { type CheckResult, sumOfPoints } from "../../model/result.js";

/** What a check is worth to one student. */
export type Worth = Pick<CheckResult, "points" | "passed">;

export function equalShares(points: number, count: number): number[] {
  return apportion(points, new Array(count).fill(1));
}

export function scoreOf(checks: readonly Worth[]): number {
  return sumOfPoints(checks.filter(({ passed }) => passed).map(({ points }) => points));
}

/** Tells apart checks that would have the same id. `earlier` is how many of them come before this one. */
export function numberedId(id: string, earlier: number): string {
  return earlier > 0 ? `${id}~${earlier + 1}` : id;
}
