import { createRequire } from "node:module";
import { join } from "node:path";

/** Whether code in this folder can import gradekit. It may not, when the command was run from a clone elsewhere. */
export function isKitInstalledIn(folder: string): boolean {
  try {
    createRequire(join(folder, "package.json")).resolve("gradekit/package.json");
    return true;
  } catch {
    return false;
  }
}
