import { AssignmentFault, UserError } from "../../support/user-error.js";
import type { Grader } from "../mark/grader.js";
import { loadCompilerQuickly } from "./code-cache.js";
import type { FromWorker, ToWorker } from "./messages.js";
import { tuneForGrading } from "./tuning.js";
import { startWatchdog } from "./watchdog.js";

const limitTypeWork = startWatchdog();
tuneForGrading();
const saveCodeCache = loadCompilerQuickly();
const grading = import("../mark/grader.js");

let grader: Grader;

async function answer({ assignment, submission, options }: ToWorker): Promise<FromWorker> {
  try {
    if (assignment) grader = await (await grading).Grader.create(assignment);
    const result = await grader.grade(submission, options, limitTypeWork);
    saveCodeCache();
    return { topic: "result", result };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const { fault, consequence } = error instanceof AssignmentFault ? error : new AssignmentFault(error.message);
    return { topic: "refused", fault, consequence };
  }
}

process.on("disconnect", () => process.exit());
process.on("message", async (message: ToWorker) => process.send?.(await answer(message), () => {}));
