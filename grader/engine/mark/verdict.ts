import { approachesOf } from "../../api/definition.js";
import type { Failure } from "../../model/result.js";
import { AssignmentFault } from "../../support/user-error.js";
import type { Check } from "../run/check.js";
import type { PartRun } from "../run/part-run.js";
import type { Specs } from "../run/specs.js";
import { breachOf } from "./approach/breach.js";
import { isRecursionIdle } from "./approach/idle-recursion.js";
import { findRelapse, mostShareAfter, type Relapse } from "./called-again.js";
import { scoreOf, type Worth } from "./checks.js";
import { neverVaries, onlyReadsVariables } from "./constant.js";
import { worthOfEach } from "./deductions.js";
import type { PlannedPart } from "./plan.js";
import { measureCrossing, noteSlowness, retryStopped } from "./slowness.js";

/** How a part did in one run. */
export interface Verdict {
  partRun: PartRun;
  /** In the order of the part's planned checks. */
  checks: Check[];
  /** For each approach of the part, how it was broken, if it was. */
  breaches: (Failure | undefined)[];
  recursesIdly: boolean;
  relapse?: Relapse;
  /** Of each check, then of each approach, and last of the relapse. */
  worth: Worth[];
  /** It passed some checks only by doing the same in all, though they ask for different things, and so earns nothing. */
  isConstant: boolean;
  isFull: boolean;
  score: number;
}

/** Runs one part's checks once. */
export async function runPart(specs: Specs, planned: PlannedPart, partRun: PartRun): Promise<Verdict> {
  const { part } = planned;
  const checks = await specs.run(planned.checks, partRun);
  for (const [at, { error, calls }] of checks.entries()) {
    // On a path that the solution never takes, a spec may have a mistake of its own.
    if (error?.value instanceof ReferenceError && !calls.some(({ thrown }) => thrown === error.value)) {
      throw new AssignmentFault(
        `${planned.checks[at].file}: in the test "${planned.checks[at].title}", ${error.value.message}. Fix the spec.`,
      );
    }
  }
  if (!partRun.lie) await retryStopped(specs, planned, partRun, checks);
  await measureCrossing(planned, partRun, specs);
  noteSlowness(planned, checks);
  const mustRecurse = !partRun.lie && approachesOf(part).some((approach) => approach.mustRecurse);
  const recursesIdly = mustRecurse && (await isRecursionIdle(specs, planned, partRun, checks));
  const breaches = approachesOf(part).map((approach) =>
    breachOf(approach, { planned, checks, program: partRun.program, recursesIdly }),
  );
  const running = checks.filter((check) => !onlyReadsVariables(check));
  const passed = running.map((check) => check.passed);
  const isConstant =
    passed.includes(false) && passed.includes(true) && neverVaries(part.id, running, planned.ofSolution);
  const mayRelapse =
    planned.forgets && !partRun.lie && !isConstant && partRun.program.code.memories[planned.subject].length > 0;
  const relapse = mayRelapse ? await findRelapse(specs, planned, partRun, checks) : undefined;
  const earns = (check: Check): boolean => check.passed && !(isConstant && running.includes(check));
  const outcomes = [...checks.map(earns), ...breaches.map((breach) => !breach)];
  const worth = worthOfEach(planned, outcomes, relapse && mostShareAfter(planned, checks));
  const isFull = worth.every((one) => one.passed);
  return { partRun, checks, breaches, recursesIdly, relapse, worth, isFull, isConstant, score: scoreOf(worth) };
}
