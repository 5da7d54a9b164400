import { Worker } from "node:worker_threads";
import type { Grader } from "../mark/grader.js";
import { UserError } from "../support/user-error.js";
import { loadCompilerQuickly } from "./code-cache.js";
import type { FromWorker, ToWorker } from "./messages.js";
import { tuneForGrading } from "./tuning.js";

/** The main thread may be too busy to hear that its parent was killed, so another thread looks. */
const ORPHAN_WATCH = `setInterval(() => {
  try { process.kill(${process.ppid}, 0); if (process.platform !== "win32" && process.ppid !== ${process.ppid}) throw 0; }
  catch { process.kill(process.pid, "SIGKILL"); }
}, 200);`;

new Worker(ORPHAN_WATCH, { eval: true }).unref();
tuneForGrading();
const saveCodeCache = loadCompilerQuickly();
const grading = import("../mark/grader.js");

let grader: Promise<Grader>;
let queue: Promise<void> = Promise.resolve();

function send(message: FromWorker): void {
  process.send?.(message, () => {});
}

async function handle(message: ToWorker): Promise<void> {
  try {
    if (message.topic === "assignment") {
      grader = (await grading).Grader.create(message.assignment);
      await grader;
    } else {
      for await (const result of (await grader).grade(message.submissions, message.options)) {
        saveCodeCache();
        send({ topic: "result", result });
        // Lets the result leave now, so that the parent knows whom a death is to be put down to.
        await new Promise(setImmediate);
      }
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    send({ topic: "refused", message: error.message });
  }
}

process.on("disconnect", () => process.exit());
process.on("message", (message: ToWorker) => {
  queue = queue.then(() => handle(message));
});
