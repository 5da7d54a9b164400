import { statSync } from "node:fs";
import { requireWithBytecode } from "../../../engine/pool/code-cache.js";
import { type Answering, serve } from "../../../engine/pool/serve.js";
import { builtFile } from "../../../support/kit.js";
import { inHandout } from "./handout.js";

/** Takes the place of the pool's own `worker-thread.ts` in a handout, where the grader is one file. */

const file = builtFile("grader.cjs");
const cacheName = inHandout(`node_modules/.cache/grader-${statSync(file).mtimeMs}`);

serve(() => requireWithBytecode(file, cacheName) as Answering);
