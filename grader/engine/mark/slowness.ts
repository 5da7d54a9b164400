import { HEAVY_STEPS } from "../run/budget.js";
import type { Call } from "../run/call.js";
import type { Check } from "../run/check.js";
import type { PartRun } from "../run/part-run.js";
import type { Specs } from "../run/specs.js";
import type { Fault } from "../sandbox/fault.js";
import { sizeOf } from "./input-size.js";
import type { PlannedPart } from "./plan.js";

/** On a small input the fixed costs, such as printing a line, would decide. */
const STEPS_ALWAYS_ALLOWED = 100_000;
/** Printing is free, and the first few prints of a call are made all the same. */
const STEPS_FOR_PRINTING = 300_000;
const TIMES_HEAVIER = 5;
/** Code that takes this many steps, and this many times the solution's, goes a long way round. */
const WASTEFUL = { steps: 50_000, times: 10 };
const FRAMES_OF_A_RECURSION = 8;

/** The limits that only the sandbox has, by how code is stopped at each. */
const LIMITS: Partial<Record<Fault["kind"], string>> = {
  "endless-loop": "steps",
  memory: "memory",
  "disk-full": "files",
  "too-large": "the size of a value",
};

function largestInput({ calls }: Check): number {
  return calls.reduce((most, { argsBefore }) => Math.max(most, sizeOf(argsBefore, Number)), 0);
}

/** Calls within calls that had not filled the stack were returning all the while, as those of a naive Fibonacci do. */
function isInARecursion({ fault }: Call): boolean {
  return (fault?.stack?.slice(0, 5000).match(/student\//g)?.length ?? 0) >= FRAMES_OF_A_RECURSION;
}

/**
 * Nothing can tell for sure whether stopped code would have finished. It is taken for slow where it passed other checks,
 * and this one is far more work for the solution too, or is larger than those and the code is a recursion or wasteful.
 */
function seemsSlow(at: number, stopped: Call, planned: PlannedPart, checks: Check[]): boolean {
  const passed = [...checks.keys()].filter((other) => checks[other].passed);
  const work = (index: number): number => planned.checks[index].solutionSteps ?? 0;
  const isHeavier = work(at) >= HEAVY_STEPS && passed.some((other) => work(at) >= TIMES_HEAVIER * work(other));
  const isLarger = passed.every((other) => largestInput(checks[at]) > largestInput(checks[other]));
  const isWasteful = passed.some(
    (other) => checks[other].steps >= Math.max(WASTEFUL.steps, WASTEFUL.times * work(other)),
  );
  return passed.length > 0 && (isHeavier || (isLarger && (isWasteful || isInARecursion(stopped))));
}

/** Fails each check that took more steps than its part allows, and tells slow code from endless where it was stopped. */
export function noteSlowness(planned: PlannedPart, checks: Check[]): void {
  const allowed = planned.part.atMostTimesSlower;
  const overflows = checks.some(({ fatalCall }) => fatalCall?.fault?.kind === "recursion");
  const stopped = checks.flatMap(({ fatalCall: call }, at) =>
    call?.fault && Object.hasOwn(LIMITS, call.fault.kind) ? { call, at } : [],
  );
  // Code that is plainly endless in one check gets no benefit of the doubt in another.
  if (!overflows && stopped.every(({ call, at }) => seemsSlow(at, call, planned, checks))) {
    for (const { call } of stopped)
      call.fault = { kind: "too-slow", limit: call.fault && LIMITS[call.fault.kind], stack: call.fault?.stack };
  }
  for (const [at, check] of checks.entries()) {
    const { solutionSteps, crossingSteps = 0 } = planned.checks[at];
    if (!allowed || !solutionSteps || !check.passed) continue;
    const ofSolution = Math.max(solutionSteps - crossingSteps, 1);
    const most = crossingSteps + allowed * ofSolution + STEPS_ALWAYS_ALLOWED;
    const slow = check.calls.find(({ steps, printed }) => steps > most + (printed ? STEPS_FOR_PRINTING : 0));
    if (!slow) continue;
    slow.fault = { kind: "too-slow", times: Math.ceil((slow.steps - crossingSteps) / ofSolution), allowed };
    check.fatalCall = slow;
  }
}

/**
 * Finds the steps that it takes to hand each check's arguments to a function that does nothing. For a long list that is
 * more than a good solution's own work, and would hide the difference to a poor one.
 */
export async function measureCrossing(planned: PlannedPart, partRun: PartRun, specs: Specs): Promise<void> {
  if (!planned.part.atMostTimesSlower || planned.checks.every(({ crossingSteps }) => crossingSteps !== undefined))
    return;
  const idle = await specs.run(planned.checks, partRun.withLie({ helper: planned.subject, how: "absent" }));
  for (const [at, { steps, fatalCall }] of idle.entries()) if (!fatalCall) planned.checks[at].crossingSteps ??= steps;
}

/**
 * After code has run away once, its later checks get fewer steps, and may be stopped although they would finish. So those
 * get the full steps after all, from the last one backwards, until one of them is endless too.
 */
export async function retryStopped(
  specs: Specs,
  planned: PlannedPart,
  partRun: PartRun,
  checks: Check[],
): Promise<void> {
  const isStopped = ({ fatalCall }: Check): boolean => partRun.program.budget.isRunaway(fatalCall?.fault);
  const [, ...later] = [...checks.keys()].filter((at) => isStopped(checks[at]));
  for (const at of later.toReversed()) {
    const [again] = await specs.run([planned.checks[at]], partRun.withSecondChance());
    if (isStopped(again)) return;
    checks[at] = again;
  }
}
