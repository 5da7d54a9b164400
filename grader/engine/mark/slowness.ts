import type { Attempt } from "../run/attempt.js";
import { HEAVY_STEPS } from "../run/budget.js";
import type { Call } from "../run/call.js";
import type { Check } from "../run/check.js";
import type { Specs } from "../run/specs.js";
import { sizeOf } from "./input-size.js";
import type { PlannedPart } from "./plan.js";

/** On a small input the fixed costs, such as printing a line, would decide. */
const STEPS_ALWAYS_ALLOWED = 100_000;
const TIMES_HEAVIER = 5;
const FRAMES_OF_A_RECURSION = 8;

function largestInput({ calls }: Check): number {
  return calls.reduce((most, { argsBefore }) => Math.max(most, sizeOf(argsBefore, Number)), 0);
}

/** Calls within calls that had not filled the stack were returning all the while, as those of a naive Fibonacci do. */
function isInARecursion({ fault }: Call): boolean {
  return (fault?.stack?.slice(0, 5000).match(/student\//g)?.length ?? 0) >= FRAMES_OF_A_RECURSION;
}

/**
 * Nothing can tell for sure whether stopped code would have finished. It is taken for slow where it passed other checks,
 * and this one is far more work for the solution too, or gives a recursion more than any of those did.
 */
function seemsSlow(at: number, stopped: Call, planned: PlannedPart, checks: Check[]): boolean {
  const passed = [...checks.keys()].filter((other) => checks[other].passed);
  const work = (index: number): number => planned.checks[index].solutionSteps ?? 0;
  const isHeavier = work(at) >= HEAVY_STEPS && passed.some((other) => work(at) >= TIMES_HEAVIER * work(other));
  const isLarger = passed.every((other) => largestInput(checks[at]) > largestInput(checks[other]));
  return passed.length > 0 && (isHeavier || (isLarger && isInARecursion(stopped)));
}

/** Fails each check that took more steps than its part allows, and tells slow code from endless where it was stopped. */
export function noteSlowness(planned: PlannedPart, checks: Check[]): void {
  const allowed = planned.part.atMostTimesSlower;
  for (const [at, { fatalCall }] of checks.entries()) {
    if (fatalCall?.fault?.kind === "endless-loop" && seemsSlow(at, fatalCall, planned, checks))
      fatalCall.fault = { kind: "too-slow", stack: fatalCall.fault.stack };
  }
  for (const [at, check] of checks.entries()) {
    const { solutionSteps, crossingSteps = 0 } = planned.checks[at];
    if (!allowed || !solutionSteps || !check.passed) continue;
    const ofSolution = Math.max(solutionSteps - crossingSteps, 1);
    const slow = check.calls.find(({ steps }) => steps - crossingSteps > allowed * ofSolution + STEPS_ALWAYS_ALLOWED);
    if (!slow) continue;
    slow.fault = { kind: "too-slow", times: Math.ceil((slow.steps - crossingSteps) / ofSolution), allowed };
    check.fatalCall = slow;
  }
}

/**
 * Finds the steps that it takes to hand each check's arguments to a function that does nothing. For a long list that is
 * more than a good solution's own work, and would hide the difference to a poor one.
 */
export async function measureCrossing(planned: PlannedPart, attempt: Attempt, specs: Specs): Promise<void> {
  if (!planned.part.atMostTimesSlower || planned.checks.every(({ crossingSteps }) => crossingSteps !== undefined))
    return;
  const idle = await specs.run(planned.checks, attempt.withLie({ helper: planned.subject, how: "absent" }));
  for (const [at, { steps, fatalCall }] of idle.entries()) if (!fatalCall) planned.checks[at].crossingSteps ??= steps;
}
