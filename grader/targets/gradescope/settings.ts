import { readFileSync } from "node:fs";
import { join } from "node:path";
import { THIS_RUNTIME } from "../../engine/pool/runtime.js";
import type { Assignment } from "../../model/assignment.js";

/** When students see the hidden checks. All but `concealed` (at once, without their inputs) are Gradescope's words. */
export const HIDDEN_CHECK_CHOICES = ["after_published", "after_due_date", "hidden", "concealed", "visible"] as const;

export type HiddenChecks = (typeof HIDDEN_CHECK_CHOICES)[number];

export type Visibility = Exclude<HiddenChecks, "concealed">;

/** What the export tells the autograder, in a file at the root of the zip. */
export interface Settings {
  assignment: Assignment;
  hiddenChecks: HiddenChecks;
}

export const SETTINGS_FILE = "gradekit-autograder.json";

export function readSettings(): Settings {
  return JSON.parse(readFileSync(join(THIS_RUNTIME.folder, "..", SETTINGS_FILE), "utf8"));
}
