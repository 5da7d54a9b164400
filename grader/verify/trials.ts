import { CannotRunHere, gradeAll, type PoolOptions } from "../engine/pool/grade-all.js";
import type { Assignment } from "../model/assignment.js";
import type { Result } from "../model/result.js";
import { isNotGraded, sumOfParts } from "../model/result.js";
import type { Submission } from "../model/submission.js";
import { AssignmentFault, UserError } from "../support/user-error.js";

/** The assignment is at fault, in such a way that nothing more can be learnt about it. */
export class Unsound extends Error {}

/** For a teacher who is verifying, a faulty assignment is an answer: "not fit". */
export async function blamingTheAssignment<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    const isOfTheAssignment = error instanceof UserError && !(error instanceof CannotRunHere);
    throw isOfTheAssignment ? new Unsound(error instanceof AssignmentFault ? error.fault : error.message) : error;
  }
}

/** Grades in fresh processes. Every result has a score: one without would prove nothing either way. */
export async function trial(
  assignment: Assignment,
  submissions: Submission[],
  options: PoolOptions = {},
): Promise<Result[]> {
  const results = await blamingTheAssignment(() =>
    gradeAll(assignment, submissions, { skipTypes: true, marksOnly: true, ...options }),
  );
  const { reason, isAssignmentsFault } = results.find(isNotGraded) ?? {};
  // What the sandbox has stopped is a wrong answer here, since the changes are our own.
  if (reason === undefined) return results.map((one) => ({ ...one, score: sumOfParts(one.parts) }));
  if (isAssignmentsFault) throw new Unsound(`Some wrong answers could not be graded. ${reason}`);
  throw new UserError(`${assignment.id} could not be checked, since a changed solution was not graded. ${reason}`);
}
