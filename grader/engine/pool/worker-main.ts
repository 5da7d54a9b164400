import { setFlagsFromString } from "node:v8";
import { threadForEngine } from "../sandbox/stack.js";
import { startWatchdog } from "./watchdog.js";

// Left alone, the optimising compiler spends more CPU on the type checker than the whole of grading takes.
setFlagsFromString("--no-turbo-inlining");
if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=150000");

// This thread only passes messages on. So it is always free to notice that the work is overdue, or the parent has gone.
const grading = threadForEngine(new URL("worker-thread.js", import.meta.url), startWatchdog());
grading.on("message", (message) => process.send?.(message, () => {}));
grading.on("exit", (status) => process.exit(status));
process.on("message", (message) => grading.postMessage(message));

const end = (): boolean => process.kill(process.pid, "SIGKILL");
process.on("disconnect", end);
// The parent may have gone while this file was loading, when nothing listened for that.
if (!process.connected) end();
