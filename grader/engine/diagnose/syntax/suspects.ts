import type { Submission } from "../../../model/submission.js";
import type { Code } from "../../read/code.js";
import type { Suspect } from "../suspect.js";

/** For each stretch of `code` that does not parse, the slip that is likeliest. Positions are those of the submission. */
export function syntaxSuspectsIn(_submission: Submission, _code: Code): Suspect[] {
  return [];
}
