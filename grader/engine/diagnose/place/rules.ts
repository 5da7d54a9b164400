import { ReadFailure } from "../../../api/conversation/conversation.js";
import { methodLackingIn } from "../../explain/assertion.js";
import { carriedOver, changedCopy, endlessRecursion, unawaitedWork, unusedAnswer } from "./any-task.js";
import { endedEarly, wentOn, wrongOutput } from "./conversation.js";
import { spoiltValue, wrongThrow, wrongType, wrongValue } from "./result.js";
import type { Evidence, Place } from "./seen.js";

const WRONG_IN_ANY_TASK = [endlessRecursion, changedCopy, unawaitedWork, unusedAnswer, carriedOver];
/** These follow the wrong result back. */
const OTHERS = [wrongType, spoiltValue, endedEarly, wentOn, wrongOutput, wrongThrow, wrongValue];

export function placeIn(evidence: Evidence): Place | undefined {
  const error = evidence.check.error?.value;
  // A wrong read names its own line, and a method that is not there has none.
  if (error instanceof ReadFailure || methodLackingIn(error) || evidence.steps.length === 0) return undefined;
  for (const rule of [...WRONG_IN_ANY_TASK, ...OTHERS]) {
    const place = rule(evidence);
    if (place) return { ...place, isCertain: WRONG_IN_ANY_TASK.includes(rule) };
  }
  return undefined;
}
