import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Assignment } from "../../../model/assignment.js";
import { KIT_ROOT } from "../../../support/kit.js";

/** Set in the environment, it keeps the student's program in this process, where a debugger is attached. */
export const IN_THIS_PROCESS = "GRADEKIT_IN_THIS_PROCESS";

/** The packages that the checks stand in for. A handout has the same stand-ins, so that there is nothing to install. */
export const STAND_INS: string[] = ["prompt-sync", "readline-sync"];

export function standInFor(specifier: string): string | undefined {
  return STAND_INS.includes(specifier) ? join(KIT_ROOT, `${specifier}.js`) : undefined;
}

/** In a handout, the kit's runtime is a folder at the top of the student's repository. */
export function inHandout(path: string = ""): string {
  return join(KIT_ROOT, "..", path);
}

export function handoutAssignment(): Assignment {
  const read = (name: string): string => readFileSync(join(KIT_ROOT, name), "utf8");
  return { ...JSON.parse(read("assignment.json")), code: read("checks.cjs") };
}
