import { Worker } from "node:worker_threads";

/** QuickJS runs on Node's stack too, and takes three times as much there. Its own limit must be the first that is met. */
const NODE_STACK_MEGABYTES = 64;

/** Starts a thread in which an engine can run. No system promises a process's main thread such a stack. */
export function threadForEngine(module: URL | string, workerData?: unknown, heapMegabytes?: number): Worker {
  return new Worker(module, {
    workerData,
    resourceLimits: { stackSizeMb: NODE_STACK_MEGABYTES, maxOldGenerationSizeMb: heapMegabytes },
  });
}
