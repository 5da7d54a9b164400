import { approachesOf } from "../../api/definition.js";
import type { Failure } from "../../model/result.js";
import { AssignmentFault } from "../../support/user-error.js";
import type { Attempt } from "../run/attempt.js";
import type { Check } from "../run/check.js";
import type { Specs } from "../run/specs.js";
import { breachOf } from "./approach/breach.js";
import { scoreOf, type Worth } from "./checks.js";
import { inputsVary, neverVaries } from "./constant.js";
import { worthOfEach } from "./deductions.js";
import type { PlannedPart } from "./plan.js";
import { measureCrossing, noteSlowness } from "./slowness.js";

/** How a part did in one attempt. */
export interface Verdict {
  attempt: Attempt;
  /** In the order of the part's planned checks. */
  checks: Check[];
  /** For each approach of the part, how it was broken, if it was. */
  breaches: (Failure | undefined)[];
  /** Of each check, and then of each approach. */
  worth: Worth[];
  /** It passed some checks only by doing the same in all, though they ask for different things, and so earns nothing. */
  isConstant: boolean;
  isFull: boolean;
  score: number;
}

/** Runs one part's checks on one attempt. */
export async function runPart(specs: Specs, planned: PlannedPart, attempt: Attempt): Promise<Verdict> {
  const { part } = planned;
  const checks = await specs.run(planned.checks, attempt);
  for (const [at, { error, calls }] of checks.entries()) {
    // On a path that the solution never takes, a spec may have a slip of its own.
    if (error?.value instanceof ReferenceError && !calls.some(({ thrown }) => thrown === error.value)) {
      throw new AssignmentFault(
        `${planned.checks[at].file}: in the test "${planned.checks[at].title}", ${error.value.message}. Mend the spec.`,
      );
    }
  }
  await measureCrossing(planned, attempt, specs);
  noteSlowness(planned, checks);
  const breaches = approachesOf(part).map((approach) =>
    breachOf(approach, { planned, checks, program: attempt.program }),
  );
  const passed = checks.map((check) => check.passed);
  const isConstant =
    passed.includes(false) &&
    passed.includes(true) &&
    (planned.solutionVaries ?? inputsVary(part.id, checks)) &&
    neverVaries(part.id, checks);
  const worth = worthOfEach(planned, [
    ...passed.map((one) => one && !isConstant),
    ...breaches.map((breach) => !breach),
  ]);
  const score = scoreOf(worth);
  return { attempt, checks, breaches, worth, isFull: worth.every((one) => one.passed), isConstant, score };
}
