import { setFlagsFromString } from "node:v8";
import { parentPort, workerData } from "node:worker_threads";
import { loadQuickly, saveBytecode } from "./code-cache.js";
import type { ToWorker } from "./messages.js";
import { TUNING } from "./tuning.js";
import { limitingTypeWork } from "./watchdog.js";

export type Answering = typeof import("./answer.js");

/** Makes this thread one that grades. `load` gives the grader, from the kit's modules or from a handout's bundle. */
export function serve(load: () => Answering | Promise<Answering>): void {
  // Vitest's runner raises the limit to record a stack for each test that it registers, and nobody reads them here.
  Object.defineProperty(Error, "stackTraceLimit", { get: () => 0, set: () => {} });
  const limitTypeWork = limitingTypeWork(workerData);
  loadQuickly("@ts-morph/common/dist/typescript.js");
  const loading = load();
  for (const flag of TUNING.forFirstAnswer) setFlagsFromString(flag);
  parentPort?.on("message", async (message: ToWorker) => {
    const reply = await (await loading).answer(message, limitTypeWork);
    for (const flag of TUNING.afterFirstAnswer) setFlagsFromString(flag);
    if (reply.topic === "result") saveBytecode();
    parentPort?.postMessage(reply);
  });
}
