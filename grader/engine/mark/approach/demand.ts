import type { Approach } from "../../../api/definition.js";
import type { Failure } from "../../../model/result.js";
import type { Check } from "../../run/check.js";
import type { Program } from "../../run/program.js";
import type { PlannedPart } from "../plan.js";

/** One run of a part. */
export interface Evidence {
  planned: PlannedPart;
  checks: Check[];
  program: Program;
  /** It recurses, but nothing depends on that. */
  recursesIdly?: boolean;
}

/** `should` follows the part's name: "should not use a loop". */
export type Breach = { should: string } & Pick<Failure, "location" | "explanation" | "hint">;

/** Says how its fields of an approach are broken, if they are set and are. */
export type Demand = (approach: Approach, evidence: Evidence) => Breach | undefined;
