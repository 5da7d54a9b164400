import { count } from "../support/text.js";
import type { ClassEntry, ClassResults } from "./class-results.js";
import { meaningOf } from "./failure-kinds.js";
import { problemsOf } from "./problems.js";
import type { CheckResult, Failure, Note, Result } from "./result.js";
import { isNotGraded, totalOf } from "./result.js";

/** These come from reading the source, or name a test of the student's. Any other may quote whatever the code threw. */
const SAFE_NOTES: Note["kind"][] = ["type-error", "types-not-checked", "syntax-error", "own-test"];

/** A fault in a spec may quote the spec. */
const CONCEALED_REASON = "The grader could not mark this work. Your teacher can see why.";

/** Made from the check alone. Even the kind of a failure, or its line, is something that the student's code chose. */
function concealedFailure(part: string, { title, points }: CheckResult, saysWorth: boolean): Failure {
  return {
    kind: "concealed",
    headline: `A hidden check did not pass: ${part} ${title}`,
    explanation: `${saysWorth ? `It is worth ${count(points, "point")}. ` : ""}Its inputs are not shown yet: try the rule with your own.`,
  };
}

/** A failure that stands for several checks, as when a function is constant, may take its example from a hidden one. */
function withoutExample({ kind, headline, location, explanation, hint }: Failure): Failure {
  if (kind === "constant") return { kind, headline, location, explanation };
  return meaningOf({ kind }).isWrongResult
    ? { kind, headline, location }
    : { kind, headline, location, explanation, hint };
}

/** A student gets the place and a question. The edit is for the teacher. */
export function withoutFix<Check extends CheckResult>(check: Check): Check {
  if (!check.failure?.cause?.mend) return check;
  const { mend, ...cause } = check.failure.cause;
  return { ...check, failure: { ...check.failure, cause } };
}

/** The same marks, fit to show a student before the hidden checks are released: their rules, never their inputs. */
export function conceal(result: Result, { saysWorth = true } = {}): Result {
  const { assignment, score, maxScore, helpers, hash } = result;
  const hiddenChecks = result.parts.flatMap(({ checks }) => checks.filter(({ hidden }) => hidden));
  const hiddenFailures = new Set(hiddenChecks.map(({ failure }) => JSON.stringify(failure)));
  const concealCheck = (part: string, check: CheckResult): CheckResult => {
    if (meaningOf(check.failure).holdsNoSecret) return check;
    if (!check.failure || !hiddenFailures.has(JSON.stringify(check.failure))) return withoutFix(check);
    return {
      ...check,
      failure: check.hidden ? concealedFailure(part, check, saysWorth) : withoutExample(check.failure),
    };
  };
  const parts = result.parts.map((part) => ({
    ...part,
    ...(part.unsettled && { unsettled: `${part.id} needs something that the checks do not have.` }),
    checks: part.checks.map((check) => concealCheck(part.id, check)),
  }));
  const notes = result.notes.filter(({ kind }) => SAFE_NOTES.includes(kind)).map(({ detail, ...note }) => note);
  const reason = isNotGraded(result) ? CONCEALED_REASON : totalOf(parts).reason;
  return { assignment, score, maxScore, reason, parts, helpers, notes, hash };
}

/** An entry as it goes back to its student. */
export function asStudentsSee(entry: ClassEntry, { hidesInputs }: Pick<ClassResults, "hidesInputs">): ClassEntry {
  if (!hidesInputs) return entry;
  // A page says what each problem costs, which the teacher may have changed.
  const { parts, notes } = conceal(entry, { saysWorth: false });
  // Where a public check shows the same mistake, the hidden ones go with it, so that it stays one problem.
  const shown = new Map(parts.flatMap(({ checks }) => checks.map(({ id, failure }) => [id, failure])));
  const alike = new Map(
    problemsOf(entry).flatMap(({ checks }) =>
      checks.map(({ id }) => [id, checks.find(({ hidden }) => !hidden)?.id ?? id]),
    ),
  );
  const joined = parts.map((part) => ({
    ...part,
    checks: part.checks.map((check) =>
      check.hidden && check.failure ? { ...check, failure: shown.get(alike.get(check.id) ?? check.id) } : check,
    ),
  }));
  return { ...entry, parts: joined, notes, reason: entry.isAssignmentsFault ? CONCEALED_REASON : entry.reason };
}
