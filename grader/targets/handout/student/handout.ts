import { readFileSync } from "node:fs";
import { join } from "node:path";
import { THIS_RUNTIME } from "../../../engine/pool/runtime.js";
import type { Assignment } from "../../../model/assignment.js";

/** Set in the environment, it keeps the student's program in this process, where a debugger is attached. */
export const IN_THIS_PROCESS = "GRADEKIT_IN_THIS_PROCESS";

/** The packages that the checks stand in for. A handout has the same stand-ins, so that there is nothing to install. */
export const STAND_INS: string[] = ["prompt-sync", "readline-sync"];

export function standInFor(specifier: string): string | undefined {
  return STAND_INS.includes(specifier) ? join(THIS_RUNTIME.folder, `${specifier}.js`) : undefined;
}

/** In a handout, the kit's runtime is a folder at the top of the student's repository. */
export function inHandout(path: string = ""): string {
  return join(THIS_RUNTIME.folder, "..", path);
}

export function handoutAssignment(): Assignment {
  const read = (name: string): string => readFileSync(join(THIS_RUNTIME.folder, name), "utf8");
  return { ...JSON.parse(read("assignment.json")), code: read("checks.cjs") };
}
