import { setFlagsFromString } from "node:v8";
import { builtFile } from "../../support/kit.js";
import { threadForEngine } from "../sandbox/stack.js";
import { HEAP_MEGABYTES } from "./messages.js";
import { TUNING } from "./tuning.js";
import { startWatchdog } from "./watchdog.js";

for (const flag of TUNING.forThread) setFlagsFromString(flag);

// This thread only passes messages on. So it is always free to notice that the work is overdue, or the parent has gone.
const grading = threadForEngine(builtFile("engine/pool/worker-thread.js"), startWatchdog(), HEAP_MEGABYTES);
grading.on("message", (message) => process.send?.(message, () => {}));
grading.on("exit", (status) => process.exit(status));
process.on("message", (message) => grading.postMessage(message));

const end = (): boolean => process.kill(process.pid, "SIGKILL");
process.on("disconnect", end);
// The parent may have gone while this file was loading, when nothing listened for that.
if (!process.connected) end();
