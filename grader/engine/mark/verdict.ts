import { sumOfPoints } from "../../model/result.js";
import { AssignmentFault } from "../../support/user-error.js";
import type { Attempt } from "../run/attempt.js";
import type { Check } from "../run/check.js";
import type { Specs } from "../run/specs.js";
import { inputsVary, neverVaries } from "./constant.js";
import type { PlannedPart } from "./plan.js";

/** How a part did in one attempt. */
export interface Verdict {
  attempt: Attempt;
  /** In the order of the part's planned checks. */
  checks: Check[];
  /** It passed some checks only by doing the same in all, though they ask for different things, and so earns nothing. */
  isConstant: boolean;
  isFull: boolean;
  score: number;
}

/** Runs one part's checks on one attempt. */
export async function runPart(specs: Specs, planned: PlannedPart, attempt: Attempt): Promise<Verdict> {
  const { part, files } = planned;
  const checks = await specs.run(part.id, files, attempt);
  if (checks.length !== planned.checks.length) {
    throw new AssignmentFault(
      `${files.join(", ")}: the tests of ${part.id} differ from run to run. Make them the same every time.`,
    );
  }
  for (const [at, { error, calls }] of checks.entries()) {
    // On a path that the solution never takes, a spec may have a slip of its own.
    if (error?.value instanceof ReferenceError && !calls.some(({ thrown }) => thrown === error.value)) {
      throw new AssignmentFault(
        `${planned.checks[at].file}: in the test "${planned.checks[at].title}", ${error.value.message}. Mend the spec.`,
      );
    }
  }
  const passed = planned.checks.filter((_, at) => checks[at].passed);
  const isFull = passed.length === checks.length;
  const isConstant =
    !isFull &&
    passed.length > 0 &&
    (planned.solutionVaries ?? inputsVary(part.id, checks)) &&
    neverVaries(part.id, checks);
  const score = isConstant ? 0 : sumOfPoints(passed.map(({ points }) => points));
  return { attempt, checks, isFull, isConstant, score };
}
