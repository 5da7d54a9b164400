import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { builtFile } from "../../support/kit.js";
import type { Workload } from "./tuning.js";

/** The few files that a worker runs from. The build bundles them once, and each handout and autograder has a copy. */
export interface Runtime {
  folder: string;
  workload: Workload;
}

export const KIT_RUNTIME: Runtime = { folder: builtFile("runtime"), workload: "class" };

/** For code that is bundled: the copy in which it lies. */
export const THIS_RUNTIME: Runtime = { folder: dirname(fileURLToPath(import.meta.url)), workload: "once" };
