import { equals } from "@vitest/expect";
import { type Approach, approachesOf } from "../../../../api/definition.js";
import { meaningOf } from "../../../../model/failure-kinds.js";
import type { CheckResult, Failure, PartResult } from "../../../../model/result.js";
import { explainCheck } from "../../../explain/check.js";
import { syntaxFailure } from "../../../explain/syntax.js";
import type { Code } from "../../../read/code.js";
import { CAUSES } from "../../../read/recovery/cause.js";
import { leftoversOf } from "../../../read/recovery/leftovers.js";
import { breachOf } from "../../approach/breach.js";
import { demandsOf } from "../../approach/wording.js";
import { relapseFailure, solutionForgets } from "../../called-again.js";
import { numberedId } from "../../checks.js";
import { behaviourOf, onlyReadsVariables } from "../../constant.js";
import type { CreateJudge } from "../../judge.js";
import { type PlannedPart, planParts, sharePoints } from "../../plan.js";
import { type Judged, judgeParts } from "../../swaps.js";
import { whyUnsettled } from "../../unsettled.js";
import type { Verdict } from "../../verdict.js";
import { findGuards } from "./guards.js";

function closedTooEarly(id: string, code: Code): Failure | undefined {
  const declaration = code.declarations[id];
  if (!declaration) return undefined;
  const { file } = declaration.location;
  const { statements, cuts } = leftoversOf(declaration.statement, code);
  if (statements.length === 0) return undefined;
  const line = Math.min(code.statements[statements[0]].line, cuts[0].firstLine);
  return syntaxFailure(id, { message: CAUSES.closedEarly }, { file, line });
}

function constantFailure(id: string, example?: Failure): Failure {
  const explanation =
    "It did the same in every check, whatever it was given. That earns no marks, even where it happens to be right.";
  if (example?.mistake) return { ...example, explanation };
  return { ...example, kind: "constant", headline: `${id} always does the same thing`, explanation };
}

function breachInPublic(
  approach: Approach,
  planned: PlannedPart,
  { checks, partRun, recursesIdly }: Verdict,
): Failure | undefined {
  return breachOf(approach, {
    planned,
    checks: checks.filter((_, at) => !planned.checks[at].hidden),
    program: partRun.program,
    recursesIdly,
  });
}

/** A check for each of the part's approaches. Where no check passes, that is the thing to fix first. */
function approachChecks({ planned, best }: Judged, example: Failure | undefined): CheckResult[] {
  const { part, checks } = planned;
  return approachesOf(part).map((approach, at) => {
    const id = numberedId(`${part.id}/approach`, at);
    const { points = 0, passed = false } = best?.worth[checks.length + at] ?? {};
    const { neverRan, isAbsent, isOurFault } = meaningOf(example);
    const cannotTell = example && (neverRan || isAbsent || isOurFault);
    const failure = cannotTell && !passed ? example : best?.breaches[at];
    // What a hidden check's input made the code do, and on which line, could give that input away.
    const hidden = !!best && !!failure && !cannotTell && !equals(failure, breachInPublic(approach, planned, best));
    return { id, title: demandsOf(approach), hidden, points, passed, ...(failure && { failure }) };
  });
}

function calledAgainCheck({ planned, best }: Judged): CheckResult[] {
  if (!best?.relapse) return [];
  const { relapse, worth } = best;
  return [
    {
      id: `${planned.part.id}/called-again`,
      title: "should not depend on earlier calls",
      hidden: relapse.planned.hidden || !!relapse.after?.planned.hidden,
      ...worth[worth.length - 1],
      failure: relapseFailure(planned, relapse),
    },
  ];
}

function partResult(judged: Judged, code: Code): PartResult {
  const { planned, best, failingNeeds } = judged;
  const { part, subject } = planned;
  const rootCause = best && !best.isFull ? closedTooEarly(part.id, code) : undefined;
  const failures = planned.checks.map(({ title, hint }, at) => {
    const check = best?.checks[at];
    return check && !check.passed ? (rootCause ?? explainCheck(check, { part, subject, title, hint })) : undefined;
  });
  const isVoided = planned.checks.map((_, at) => !!best?.isConstant && !onlyReadsVariables(best.checks[at]));
  const example = failures.find((failure, at) => failure && (isVoided[at] || !best?.isConstant)) as Failure;
  const constant = best?.isConstant && (meaningOf(example).isWrongResult ? constantFailure(subject, example) : example);
  const checks = planned.checks.map(({ id, title, hidden, points: planPoints, isGuard }, at): CheckResult => {
    // A public check must not show the inputs of a hidden one.
    const isSafe = hidden || !planned.checks[failures.indexOf(example)]?.hidden;
    const failure = constant && isVoided[at] ? (isSafe ? constant : constantFailure(subject)) : failures[at];
    const check = { id, title, hidden, points: best?.worth[at].points ?? planPoints, passed: !!best && !failure };
    if (!failure) return check;
    return { ...check, failure: isGuard && failure.kind === "wrong-answer" ? brokenGuard(failure) : failure };
  });
  const unsettled = best && whyUnsettled(planned, best);
  const swapped = Object.keys(best?.partRun.swaps ?? {});
  return {
    id: part.id,
    score: best?.score ?? 0,
    maxScore: part.points,
    checks: [...checks, ...approachChecks(judged, example), ...calledAgainCheck(judged)],
    ...(unsettled && { unsettled }),
    ...(!best && { waitsFor: failingNeeds }),
    ...(swapped.length > 0 && { judgedWith: swapped }),
  };
}

function brokenGuard(failure: Failure): Failure {
  const explanation = [failure.explanation ?? [], "The starter got this right, so breaking it takes points off."];
  return { ...failure, explanation: explanation.flat().join("\n") };
}

export const createSpecsJudge: CreateJudge = async (_parts, context, specs) => {
  const plan = planParts(context.assignment, context.definition, await specs.list());
  return {
    async mark({ program, judged, parts }) {
      await judgeParts(specs, plan, program, judged);
      parts.push(...plan.map(({ part }) => partResult(judged.get(part.id) as Judged, program.code)));
    },
    async learnFrom({ judged }) {
      for (const [id, { planned, best }] of judged) {
        const { partRun, checks } = best as Verdict;
        planned.ofSolution = behaviourOf(id, checks);
        for (const [at, check] of planned.checks.entries()) check.solutionSteps = checks[at].steps;
        planned.forgets = await solutionForgets(specs, planned, partRun, checks);
      }
    },
    async prepare() {
      await findGuards(specs, plan, context);
      for (const planned of plan) sharePoints(planned);
    },
  };
};
