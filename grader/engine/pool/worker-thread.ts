import { parentPort, workerData } from "node:worker_threads";
import { AssignmentFault, UserError } from "../../support/user-error.js";
import type { Grader } from "../mark/grader.js";
import { loadCompilerQuickly } from "./code-cache.js";
import type { FromWorker, ToWorker } from "./messages.js";
import { limitingTypeWork } from "./watchdog.js";

// Vitest's runner raises the limit to record a stack for each test that it registers, and nobody reads them here.
Object.defineProperty(Error, "stackTraceLimit", { get: () => 0, set: () => {} });

const limitTypeWork = limitingTypeWork(workerData);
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

parentPort?.on("message", async (message: ToWorker) => parentPort?.postMessage(await answer(message)));
