import type { Failure } from "../../model/result.js";
import { clip, listed, oneLine } from "../../support/text.js";
import { showCalls } from "../explain/calls.js";
import { explainCheck } from "../explain/check.js";
import type { Check } from "../run/check.js";
import type { PartRun } from "../run/part-run.js";
import type { Specs } from "../run/specs.js";
import type { PlannedCheck, PlannedPart } from "./plan.js";

/**
 * Each check starts with the code freshly loaded, so none would see a variable that is never reset. So the checks that
 * passed are run again, one after another, without loading the code in between.
 */

/** The most that a part earns whose answers depend on earlier calls. */
const SHARE_IF_IT_REMEMBERS = 1 / 2;
const MOST_NAMED = 3;

interface Run {
  planned: PlannedCheck;
  check: Check;
}

/** A check that passes by itself, and fails after others. */
export interface Relapse extends Run {
  /** One check that is enough to cause it, if there is one. */
  after?: Run;
}

async function inOneRun(specs: Specs, partRun: PartRun, rounds: PlannedCheck[][]): Promise<Run[]> {
  const lasting = partRun.withoutRestarts();
  const runs: Run[] = [];
  for (const round of rounds) {
    if (runs.some(({ check }) => !check.passed)) break;
    runs.push(...(await specs.run(round, lasting)).map((check, at) => ({ planned: round[at], check })));
  }
  return runs;
}

/** A conversation is a whole run of a program, and is not expected to be run twice. */
export async function findRelapse(
  specs: Specs,
  planned: PlannedPart,
  partRun: PartRun,
  checks: Check[],
): Promise<Relapse | undefined> {
  const passing = planned.checks.filter((_, at) => checks[at].passed && checks[at].conversations.length === 0);
  if (passing.length === 0) return undefined;
  // The public checks go first, so that the example can be shown to the student.
  const shown = passing.filter(({ hidden }) => !hidden);
  const rounds = shown.length < passing.length ? [shown, shown, passing, passing] : [shown, shown];
  const runs = await inOneRun(
    specs,
    partRun,
    rounds.filter(({ length }) => length > 0),
  );
  const failedAt = runs.findIndex(({ check }) => !check.passed);
  if (failedAt < 0) return undefined;
  for (const earlier of new Set(runs.slice(0, failedAt).map((run) => run.planned))) {
    const [after, relapse] = await inOneRun(specs, partRun, [[earlier], [runs[failedAt].planned]]);
    if (relapse && !relapse.check.passed) return { ...relapse, after };
  }
  return runs[failedAt];
}

/** Whether the solution passes these checks however they follow one another. With nothing to remember in, it must. */
export async function solutionForgets(
  specs: Specs,
  planned: PlannedPart,
  partRun: PartRun,
  checks: Check[],
): Promise<boolean> {
  const { code, context } = partRun.program;
  const callsProvided = checks.some(({ called }) =>
    [...called].some((name) => !context.assignment.graded.includes(name)),
  );
  const mayRemember = callsProvided || planned.ofSolution?.usesChance || Object.values(code.memories).flat().length > 0;
  return !mayRemember || !(await findRelapse(specs, planned, partRun, checks));
}

/** What instances share is one duty of a class among many. Where a check with two of them has failed, that has been charged. */
export function mostShareAfter({ subject }: PlannedPart, checks: Check[]): number {
  const isCharged = checks.some(
    ({ passed, calls }) =>
      !passed && calls.filter(({ name, operation }) => name === subject && operation === "construct").length > 1,
  );
  return isCharged ? 1 : SHARE_IF_IT_REMEMBERS;
}

export function relapseFailure({ part, subject }: PlannedPart, { planned, check, after }: Relapse): Failure {
  const memories = check.partRun.program.code.memories[subject];
  const names = [...new Set(memories.map(({ name }) => clip(oneLine(name), 40)))].slice(0, MOST_NAMED);
  const [lives, keeps] = names.length > 1 ? ["live", "keep their values"] : ["lives", "keeps its value"];
  const { calls = [], comparison } = explainCheck(check, { part, subject, title: planned.title });
  const earlier = after
    ? showCalls(after.check.calls, after.check.calls[after.check.calls.length - 1])
    : ["// after other calls"];
  return {
    kind: "remembers",
    headline: `${subject} depends on earlier calls`,
    location: memories[0]?.location,
    explanation: `The last of these calls is right when it is made first, and wrong here. ${listed(names)} ${lives} outside it, and ${keeps} from one call to the next.`,
    calls: [...earlier, ...calls],
    comparison,
    hint: `What should ${names[0]} be when a call begins? Where could it be declared, so that each call gets its own?`,
  };
}
