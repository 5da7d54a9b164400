import { setFlagsFromString } from "node:v8";
import { AssignmentFault, UserError } from "../../support/user-error.js";
import type { Grader } from "../mark/grader.js";
import { loadCompilerQuickly } from "./code-cache.js";
import type { FromWorker, ToWorker } from "./messages.js";
import { startWatchdog } from "./watchdog.js";

/** Suits V8 to a worker, which lives for seconds and has no spare core. None of this can change a result. */
function tuneForGrading(): void {
  // Left alone, the optimising compiler spends more CPU on the type checker than the whole of grading takes.
  setFlagsFromString("--no-turbo-inlining");
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=150000");
  // Vitest's runner raises the limit to record a stack for each test that it registers, and nobody reads them here.
  Object.defineProperty(Error, "stackTraceLimit", { get: () => 0, set: () => {} });
}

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
