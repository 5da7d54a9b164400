import { isNotGraded } from "../../model/result.js";
import { AssignmentFault, UserError } from "../../support/user-error.js";
import { Grader } from "../grader.js";
import type { TypeWorkLimit } from "../read/read-code.js";
import { CPU_LIMIT_SECONDS } from "../sandbox/meter.js";
import type { FromWorker, ToWorker } from "./messages.js";
import { cpuSeconds, nodePlatform } from "./node-platform.js";
import { THIS_RUNTIME } from "./runtime.js";

let grader: Grader;
/** What the grader learns as it is made, such as which faults tests can catch, goes into every result. */
let wasMadeInTime: boolean;

/** Tells whether all since now has taken so little CPU time that the limit on it cannot have stopped any code. */
function inTimeSinceNow(): () => boolean {
  const start = cpuSeconds();
  return () => cpuSeconds() - start <= CPU_LIMIT_SECONDS;
}

/** What a worker says to a message. */
export async function answer(
  { assignment, submission, options }: ToWorker,
  limitTypeWork: TypeWorkLimit,
): Promise<FromWorker> {
  try {
    const isInTime = inTimeSinceNow();
    if (assignment) {
      grader = await Grader.create(assignment, nodePlatform(THIS_RUNTIME.folder));
      wasMadeInTime = isInTime();
    }
    // Types that overflow the compiler's stack leave their work unfinished, and how soon they do varies too.
    let typeOverruns = options.typeOverruns ?? 0;
    const result = await grader.grade(submission, options, (work) => {
      typeOverruns++;
      const value = limitTypeWork(work);
      typeOverruns--;
      return value;
    });
    const isRepeatable = wasMadeInTime && isInTime() && typeOverruns === 0 && !isNotGraded(result);
    return { topic: "result", result, isRepeatable };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const { fault, consequence } = error instanceof AssignmentFault ? error : new AssignmentFault(error.message);
    return { topic: "refused", fault, consequence };
  }
}
