import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Assignment } from "../../model/assignment.js";
import { KIT_ROOT } from "../../support/kit.js";
import type { HiddenChecks } from "./visibility.js";

/** What the export tells the autograder, in a file at the root of the zip. */
export interface Settings {
  assignment: Assignment;
  hiddenChecks: HiddenChecks;
}

export const SETTINGS_FILE = "gradekit-autograder.json";

export function readSettings(): Settings {
  return JSON.parse(readFileSync(join(KIT_ROOT, SETTINGS_FILE), "utf8"));
}
