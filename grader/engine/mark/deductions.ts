import { approachesOf } from "../../api/definition.js";
import { apportion } from "../../model/points.js";
import { sumOfPoints } from "../../model/result.js";
import { groupBy } from "../../support/group-by.js";
import { equalShares, scoreOf, type Worth } from "./checks.js";
import type { PlannedPart } from "./plan.js";

/**
 * Moves a share of what these checks earn onto the failed ones that are to blame. So a part's checks still add up to its
 * points, its mark is still the sum of those that passed, and waiving a culprit gives back just what it cost.
 */
export function takeOff(share: number, checks: Worth[], culprits: Worth[]): void {
  const earning = checks.filter(({ passed, points }) => passed && points > 0);
  if (earning.length === 0 || culprits.length === 0) return;
  const earned = scoreOf(earning);
  const loss = Math.round(earned * share * 100) / 100;
  const kept = apportion(
    earned - loss,
    earning.map(({ points }) => points),
  );
  for (const [at, check] of earning.entries()) check.points = kept[at];
  const lost = equalShares(loss, culprits.length);
  for (const [at, check] of culprits.entries()) check.points = sumOfPoints([check.points, lost[at]]);
}

/**
 * The worth of each of a part's checks, and then of each of its approaches. `passed` has them in the same order. With `mostShare`,
 * one more failed check follows, which holds whatever the others would earn beyond that share of the points.
 */
export function worthOfEach({ part, checks }: PlannedPart, passed: boolean[], mostShare?: number): Worth[] {
  const all = passed.map((one, at) => ({ ...checks[at], points: checks[at]?.points ?? 0, passed: one }));
  const failed = (some: Worth[]): Worth[] => some.filter((check) => !check.passed);
  const indivisible = all.filter(({ rule, isGuard }) => rule?.allOrNothing && !isGuard);
  for (const ofRule of groupBy(indivisible, ({ rule }) => `${rule?.id}`).values()) takeOff(1, ofRule, failed(ofRule));
  const guards = all.filter(({ isGuard }) => isGuard);
  takeOff(failed(guards).length / guards.length, all, failed(guards));
  for (const [at, { cost }] of approachesOf(part).entries()) takeOff(cost, all, failed([all[checks.length + at]]));
  const worth = all.map(({ points, passed: one }) => ({ points, passed: one }));
  if (mostShare === undefined) return worth;
  const beyond = { points: 0, passed: false };
  takeOff(Math.max(0, 1 - (mostShare * part.points) / scoreOf(worth)), worth, [beyond]);
  return [...worth, beyond];
}
