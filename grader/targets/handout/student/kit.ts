import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Takes the place of `support/kit.ts` in a handout, where the bundles and all that they read lie in one folder. */

export const KIT_ROOT: string = fileURLToPath(new URL(".", import.meta.url));

export function builtFile(path: string): string {
  // A worker is CommonJS here, which spares its process and its thread starting Node's loader of ES modules.
  return join(KIT_ROOT, basename(path).replace(/^(worker-\w+)\.js$/, "$1.cjs"));
}
