import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { threadForEngine } from "./engine-thread.js";
import { HEAP_MEGABYTES } from "./messages.js";
import { THIS_RUNTIME } from "./runtime.js";
import { TUNINGS, type Workload } from "./tuning.js";
import { startWatchdog } from "./watchdog.js";

const tuning = TUNINGS[process.argv[2] as Workload];
for (const flag of tuning.forThread) setFlagsFromString(flag);

// This thread only passes messages on. So it is always free to notice that the work is overdue, or the parent has gone.
const grading = threadForEngine(
  join(THIS_RUNTIME.folder, "worker-thread.cjs"),
  { tuning, deadline: startWatchdog() },
  HEAP_MEGABYTES,
);
grading.on("message", (message) => process.send?.(message, () => {}));
grading.on("exit", (status) => process.exit(status));
process.on("message", (message) => grading.postMessage(message));

const end = (): boolean => process.kill(process.pid, "SIGKILL");
process.on("disconnect", end);
// The parent may have gone while this file was loading, when nothing listened for that.
if (!process.connected) end();
