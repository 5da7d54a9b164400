import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { requireWithBytecode } from "../../../engine/pool/code-cache.js";
import { serve } from "../../../engine/pool/serve.js";
import { builtFile } from "../../../support/kit.js";
import { inHandout } from "./handout.js";

/** Takes the place of the pool's own `worker-thread.ts` in a handout, where the grader is one file. */

const file = builtFile("grader.cjs");
const hash = createHash("sha256").update(readFileSync(file)).digest("hex").slice(0, 16);

serve(
  () =>
    requireWithBytecode(
      file,
      inHandout(`node_modules/.cache/grader-${hash}`),
    ) as typeof import("../../../engine/pool/answer.js"),
);
