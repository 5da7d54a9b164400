import { count } from "../support/text.js";
import type { CheckResult, Failure, Note, Result } from "./result.js";

/** These come from reading the source. Any other note comes from running it, perhaps on a hidden input. */
const NOTES_FROM_SOURCE: Note["kind"][] = ["type-error", "syntax-error"];

/** Made from the check alone. Even the kind of a failure, or its line, is something that the student's code chose. */
function concealedFailure(part: string, { title, points }: CheckResult): Failure {
  return {
    kind: "concealed",
    headline: `A hidden check did not pass: ${part} ${title}`,
    explanation: `It is worth ${count(points, "point")}. Its inputs are not shown yet: try the rule with your own.`,
  };
}

function concealCheck(part: string, check: CheckResult): CheckResult {
  return check.hidden && check.failure ? { ...check, failure: concealedFailure(part, check) } : check;
}

/** The same marks, fit to show a student before the hidden checks are released: their rules, never their inputs. */
export function conceal(result: Result): Result {
  return {
    ...result,
    // A fault in a spec may quote the spec.
    ...(result.reason === undefined ? {} : { reason: "The grader could not finish. Your teacher can see why." }),
    parts: result.parts.map((part) => ({ ...part, checks: part.checks.map((check) => concealCheck(part.id, check)) })),
    notes: result.notes.filter(({ kind }) => NOTES_FROM_SOURCE.includes(kind)),
  };
}
