import type { HandPart, StudentMarks } from "../../model/by-hand.js";
import type { Rule } from "../overrides/rules.js";
import type { Setting } from "../settings.js";
import type { GradedWork, StoredClass } from "../stored-class.js";
import type { Dispute } from "./disputes.js";
import type { Ledger } from "./ledger.js";
import type { Absentee, LostMarking } from "./owners.js";

/** What the markers' actions are read against. */
export interface MarkingContext {
  /** As the policy makes it. */
  outline: StoredClass["outline"];
  /** The parts that are marked by hand, as the policy has them. */
  policyParts: HandPart[];
  /** What the overrides and the policy say. */
  settings: Setting[];
  absentees: Absentee[];
  /** About actions that could not be read. */
  warnings: string[];
}

/** All that was done on the review page, as the adjustments need it. */
export interface HandMarks {
  context: MarkingContext;
  /** The policy's parts, with the changes that were made to their rubrics. */
  parts: HandPart[];
  /** The marks that were changed there, less those that cannot count. */
  rules: Rule[];
  /** The actions that all this follows from. */
  ledger: Ledger;
  lost: LostMarking[];
  disputes: Dispute[];
  /** `work` is the attempt that counts. */
  of(work: GradedWork): StudentMarks;
}
