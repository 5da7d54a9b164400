import { ReadFailure } from "../../../api/conversation/conversation.js";
import { changedCopy, endlessRecursion, sharedByObjects, unawaitedWork, unusedAnswer } from "./any-task.js";
import { endedEarly, wentOn, wrongOutput } from "./conversation.js";
import { spoiltValue, wrongThrow, wrongType, wrongValue } from "./result.js";
import type { Evidence, Place } from "./seen.js";

const WRONG_IN_ANY_TASK = [endlessRecursion, changedCopy, unawaitedWork, unusedAnswer, sharedByObjects];
/** These follow the wrong result back. */
const OTHERS = [wrongType, spoiltValue, endedEarly, wentOn, wrongOutput, wrongThrow, wrongValue];

export function placeIn(evidence: Evidence): Place | undefined {
  // This one names the line of the read itself.
  if (evidence.check.error?.value instanceof ReadFailure || evidence.steps.length === 0) return undefined;
  for (const rule of [...WRONG_IN_ANY_TASK, ...OTHERS]) {
    const place = rule(evidence);
    if (place) return { ...place, isCertain: WRONG_IN_ANY_TASK.includes(rule) };
  }
  return undefined;
}
