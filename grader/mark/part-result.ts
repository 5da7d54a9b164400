import { explainCheck } from "../explain/check.js";
import { syntaxFailure } from "../explain/syntax.js";
import type { Code } from "../read/code.js";
import type { CheckResult, Failure, PartResult } from "../result/result.js";
import type { Judged } from "./parts.js";

/** A brace too many ends a function early. It parses, and the rest of its body is left over as stray text. */
function closedTooEarly(id: string, code: Code): Failure | undefined {
  const declaration = code.declarations[id];
  if (!declaration) return undefined;
  const { file, line } = code.statements[declaration.statement];
  const later = code.statements.slice(declaration.statement + 1).filter((statement) => statement.file === file);
  const nextFunction = later.findIndex((next) => next.declaresFunction || next.isExported);
  const leftovers = nextFunction < 0 ? later : later.slice(0, nextFunction);
  const nextLine = later[leftovers.length]?.line ?? Number.POSITIVE_INFINITY;
  const cuts = code.files.find(({ name }) => name === file)?.cuts ?? [];
  const strayBrace = cuts.find((cut) => cut.isStrayBrace && line < cut.firstLine && cut.firstLine < nextLine);
  if (!strayBrace || leftovers.length === 0) return undefined;
  return syntaxFailure(id, strayBrace.message, false, { file, line: leftovers[0].line });
}

function constantFailure(id: string, example: Failure): Failure {
  const explanation =
    "Its answer was the same in every check, whatever it was given. That earns no marks, even where it happens to be right.";
  return {
    ...example,
    kind: "constant",
    headline: `${id} always does the same thing`,
    mistake: undefined,
    explanation,
  };
}

export function partResult({ planned, best, failingNeeds }: Judged, code: Code): PartResult {
  const { part } = planned;
  const rootCause = best && !best.isFull ? closedTooEarly(part.id, code) : undefined;
  const failures = planned.checks.map(({ title, hint }, at) => {
    const check = best?.checks[at];
    return check && !check.passed ? (rootCause ?? explainCheck(check, { part, title, hint })) : undefined;
  });
  const example = failures.find((failure) => failure !== undefined) as Failure;
  const constant =
    best?.isConstant &&
    (example.kind.startsWith("wrong-") && !example.mistake ? constantFailure(part.id, example) : example);
  const checks = planned.checks.map(({ id, title, hidden, points }, at): CheckResult => {
    const failure = constant || failures[at];
    return { id, title, hidden, points, passed: !!best && !failure, ...(failure && { failure }) };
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
