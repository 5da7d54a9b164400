import { meaningOf } from "../../../../model/failure-kinds.js";
import type { CheckResult, Failure, PartResult } from "../../../../model/result.js";
import { explainCheck, withSuspect } from "../../../explain/check.js";
import { syntaxFailure } from "../../../explain/syntax.js";
import { CAUSES } from "../../../read/cause.js";
import type { Code } from "../../../read/code.js";
import { leftoversOf } from "../../../read/leftovers.js";
import { neverVaries } from "../../constant.js";
import type { CreateJudge } from "../../judge.js";
import { planParts } from "../../plan.js";
import { type Judged, judgeParts } from "../../swaps.js";

function closedTooEarly(id: string, code: Code): Failure | undefined {
  const declaration = code.declarations[id];
  if (!declaration) return undefined;
  const { file } = declaration.location;
  const cutsOfFile = code.files.find(({ name }) => name === file)?.cuts ?? [];
  const { statements, cuts } = leftoversOf(declaration.statement, code.statements, cutsOfFile);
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

function partResult({ planned, best, failingNeeds }: Judged, code: Code): PartResult {
  const { part } = planned;
  const rootCause = best && !best.isFull ? closedTooEarly(part.id, code) : undefined;
  const failures = planned.checks.map(({ title, hint }, at) => {
    const check = best?.checks[at];
    return check && !check.passed ? (rootCause ?? explainCheck(check, { part, title, hint })) : undefined;
  });
  const example = failures.find((failure) => failure !== undefined) as Failure;
  const constant = best?.isConstant && (meaningOf(example).isWrongResult ? constantFailure(part.id, example) : example);
  const checks = planned.checks.map(({ id, title, hidden, points }, at): CheckResult => {
    // A public check must not show the inputs of a hidden one.
    const isSafe = hidden || !planned.checks[failures.indexOf(example)]?.hidden;
    const failure = constant ? (isSafe ? constant : constantFailure(part.id)) : failures[at];
    const check = { id, title, hidden, points, passed: !!best && !failure };
    return failure ? { ...check, failure: withSuspect(failure, part.id, code) } : check;
  });
  const swapped = Object.keys(best?.attempt.swaps ?? {});
  return {
    id: part.id,
    score: best?.score ?? 0,
    maxScore: part.points,
    checks,
    ...(!best && { waitsFor: failingNeeds }),
    ...(swapped.length > 0 && { judgedWith: swapped }),
  };
}

export const createSpecsJudge: CreateJudge = async (_parts, { assignment, definition }, specs) => {
  const plan = planParts(assignment.id, definition, await specs.list());
  return {
    async mark({ program, judged, parts }) {
      await judgeParts(specs, plan, program, judged);
      parts.push(...plan.map(({ part }) => partResult(judged.get(part.id) as Judged, program.code)));
    },
    learnFrom({ judged }) {
      for (const [id, { planned, best }] of judged) planned.solutionVaries = !neverVaries(id, best?.checks ?? []);
    },
  };
};
