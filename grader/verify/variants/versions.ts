import type { Accepted } from "../../course/accepted.js";
import { plantFaults } from "../../engine/edits/planting/faults.js";
import { messagesIn, rewordings } from "../../engine/edits/planting/messages.js";
import type { Solution } from "../../engine/edits/planting/solution.js";
import { isAccepted, type Variant, withOccurrences } from "../../engine/edits/planting/variant.js";
import { withChanges } from "../../model/change.js";
import type { Result } from "../../model/result.js";
import type { Submission } from "../../model/submission.js";
import { type ConstantAnswer, constantAnswers, withBody } from "./constants.js";
import { type GradedCode, subjectsAt } from "./graded-code.js";

export interface Planted extends Variant {
  submission: Submission;
  /** The graded functions, classes or scripts that have the change in their code. */
  subjects: string[];
  isAccepted: boolean;
}

/** The changed versions of the solution. How each is marked says something about the specs. */
export interface Versions {
  constants: ConstantAnswer[];
  faults: Planted[];
  messages: Planted[];
  /** With every message reworded but the accepted ones. */
  allReworded: Submission;
  /** The changes that lie in code that is not graded. They are not tried, but an accepted entry may name one. */
  ungraded: Variant[];
}

/** The constant most likely to earn marks is the right answer to a check. */
function copiedAnswers({ firstAnswers = {} }: Result, solution: Solution): ConstantAnswer[] {
  return Object.entries(firstAnswers)
    .filter(([part]) => solution.assignment.exports[part]?.parameters?.length)
    .flatMap(([part, answer]) => withBody(solution, part, `return ${answer};`));
}

export function versionsOf(
  solution: Solution,
  { graded, accepted, ofSolution }: { graded: GradedCode; accepted: readonly Accepted[]; ofSolution: Result },
): Versions {
  const texts = messagesIn(solution);
  const planted = (variant: Variant): Planted => ({
    ...variant,
    submission: withChanges(solution.submission, variant.changes),
    subjects: subjectsAt(graded, variant.changes[0].file, variant.changes[0].start),
    isAccepted: isAccepted(variant, accepted),
  });
  // They are numbered before any is left out, so that an accepted one keeps its name.
  const possible = [plantFaults(solution, texts), rewordings(texts)].map((some) => withOccurrences(some).map(planted));
  const [faults, messages] = possible.map((some) => some.filter(({ subjects }) => subjects.length > 0));
  const rewording = messages.filter((one) => !one.isAccepted).flatMap(({ changes }) => changes);
  return {
    constants: [...constantAnswers(solution, texts), ...copiedAnswers(ofSolution, solution)],
    faults,
    messages,
    allReworded: withChanges(solution.submission, rewording),
    ungraded: possible.flat().filter(({ subjects }) => subjects.length === 0),
  };
}
