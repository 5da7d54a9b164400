import type { HandPart, StudentMarks } from "../../model/by-hand.js";
import type { Rule } from "../overrides/rules.js";
import type { GradedWork } from "../stored-class.js";
import type { Ledger } from "./ledger.js";

/** All that was done on the review page, as the adjustments need it. */
export interface HandMarks {
  /** The policy's parts, with the changes that were made to their rubrics. */
  parts: HandPart[];
  /** The marks that were changed there. A row of the overrides file for the same student and target takes a rule's place. */
  rules: Rule[];
  /** The actions that all this follows from. */
  ledger: Ledger;
  /** About actions that could not be read. */
  warnings: string[];
  /** `work` is the attempt that counts. */
  of(work: GradedWork): StudentMarks;
}
