// Runs a page's worker in a thread of Node's that has lost the globals which no browser has.
import { runInThisContext } from "node:vm";
import { parentPort, workerData } from "node:worker_threads";

const NODES_OWN = ["process", "Buffer", "global", "setImmediate", "clearImmediate"];

// Node loads some of the globals that a browser has too on their first use, and needs its own for that.
void globalThis.Response;
for (const name of NODES_OWN) Reflect.deleteProperty(globalThis, name);
Object.assign(globalThis, {
  self: globalThis,
  postMessage: (message: unknown) => parentPort?.postMessage(message),
  addEventListener: (type: string, listener: (event: object) => void) =>
    parentPort?.on(type, (data) => listener({ data })),
});
runInThisContext(workerData);
