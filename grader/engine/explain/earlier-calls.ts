import type { Failure } from "../../model/result.js";
import { clone } from "../../support/clone.js";
import { type Call, Check } from "../run/check.js";
import { showCalls, standsAlone } from "./calls.js";
import { showValue } from "./values.js";

function answerWhenAlone({ attempt }: Check, { argsBefore, name }: Call): string | undefined {
  const alone = new Check(attempt);
  try {
    return showValue(alone.perform("call", clone(argsBefore, false) as unknown[], name));
  } catch {
    return undefined;
  } finally {
    alone.end();
  }
}

/** A student who repeats the call by itself would get the right answer, and be left with no clue. */
export function blameEarlierCalls(check: Check, call: Call, expected: unknown): Partial<Failure> | undefined {
  const isLater = check.calls.indexOf(call) > 0 && call.operation === "call" && standsAlone(call);
  if (!isLater || answerWhenAlone(check, call) !== showValue(expected)) return undefined;
  return {
    calls: showCalls(check.calls, call, true),
    explanation: "Made by itself, the last call gives the right answer. It goes wrong only after the others.",
    hint: "Does a variable outside the function keep something from one call to the next?",
  };
}
