// The thread that grades. It loads the compiler and the grader with the bytecode of an earlier run.
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { parentPort, workerData } from "node:worker_threads";
import { COMPILER_FILE, requireWithBytecode, saveBytecode } from "./code-cache.js";
import type { ToWorker } from "./messages.js";
import { THIS_RUNTIME } from "./runtime.js";
import type { Tuning } from "./tuning.js";
import { type Deadline, limitingTypeWork } from "./watchdog.js";

const { tuning, deadline }: { tuning: Tuning; deadline: Deadline } = workerData;

// Vitest's runner raises the limit to record a stack for each test that it registers, and nobody reads them here.
Object.defineProperty(Error, "stackTraceLimit", { get: () => 0, set: () => {} });

requireWithBytecode(COMPILER_FILE);
const { answer } = requireWithBytecode(join(THIS_RUNTIME.folder, "grader.cjs")) as typeof import("./answer.js");
for (const flag of tuning.forFirstAnswer) setFlagsFromString(flag);

parentPort?.on("message", async (message: ToWorker) => {
  const reply = await answer(message, limitingTypeWork(deadline));
  for (const flag of tuning.afterFirstAnswer) setFlagsFromString(flag);
  if (reply.topic === "result") saveBytecode();
  parentPort?.postMessage(reply);
});
