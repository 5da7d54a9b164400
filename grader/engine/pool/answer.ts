import { AssignmentFault, UserError } from "../../support/user-error.js";
import { Grader } from "../grader.js";
import type { TypeWorkLimit } from "../read/read-code.js";
import type { FromWorker, ToWorker } from "./messages.js";
import { nodePlatform } from "./node-platform.js";
import { THIS_RUNTIME } from "./runtime.js";

let grader: Grader;

/** What a worker says to a message. */
export async function answer(
  { assignment, submission, options }: ToWorker,
  limitTypeWork: TypeWorkLimit,
): Promise<FromWorker> {
  try {
    if (assignment) grader = await Grader.create(assignment, nodePlatform(THIS_RUNTIME.folder));
    return { topic: "result", result: await grader.grade(submission, options, limitTypeWork) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const { fault, consequence } = error instanceof AssignmentFault ? error : new AssignmentFault(error.message);
    return { topic: "refused", fault, consequence };
  }
}
