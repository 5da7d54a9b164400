import type { KnownMistake } from "../assignment/definition.js";
import type { Failure } from "../result/result.js";
import type { Call, Check } from "../run/check.js";
import { clip, oneLine } from "../support/text.js";
import { showCalls } from "./calls.js";
import { compare, showValue } from "./values.js";

type Details = Pick<Failure, "calls" | "comparison" | "explanation" | "mistake" | "hint">;
type AssertionError = Error & { expected?: unknown; actual?: unknown };

const EQUALITY = /^(toBe|toEqual|toStrictEqual|toMatchObject)$/;

function kindOf(value: unknown): string {
  if (value === undefined || value === null) return `${value}`;
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/** What two values side by side do not make plain. */
function remarkOn(expected: unknown, actual: unknown, isReturned: boolean): string | undefined {
  if (actual === undefined) return isReturned ? "undefined means that it reached its end without a return." : undefined;
  if (kindOf(expected) !== kindOf(actual)) return `That is ${kindOf(actual)}, where ${kindOf(expected)} is wanted.`;
  const unit = typeof expected === "string" ? "characters" : "elements";
  const [wanted, got] = [expected, actual].map((value) => (value as unknown[] | null)?.length);
  return wanted === got ? undefined : `It should have ${wanted} ${unit}, and yours has ${got}.`;
}

function recognise(mistakes: KnownMistake[], call: Call, { expected, actual }: AssertionError): Details {
  const failed = { args: call.argsBefore, argsAfter: call.argsAfter, returned: call.returned, expected, actual };
  const known = mistakes.find(({ when }) => {
    try {
      return when(failed);
    } catch {
      // A student's answer can be of any type, and then it is simply not this mistake.
      return false;
    }
  });
  return known ? { mistake: { id: known.id, title: known.title }, hint: known.hint } : {};
}

function outcomeOf(call: Call): string {
  return call.fault
    ? `It threw ${clip(showValue(call.thrown), 300)}.`
    : `It returned ${clip(showValue(call.returned), 300)}.`;
}

/** Works out which call a failed `expect` is about, from the value that it was given. */
export function explainAssertion(check: Check, error: AssertionError, mistakes: KnownMistake[]): Details {
  const { calls, lastAssertion } = check;
  const subject = lastAssertion?.subject;
  const isObject = typeof subject === "object" && subject !== null;
  const about = calls.findLast(
    (call) => (isObject && call.args.includes(subject)) || (!call.fault && Object.is(call.returned, subject)),
  );
  const call = about ?? calls.at(-1);
  const message = lastAssertion?.message;
  const plainMessage = clip(oneLine(`${error?.message}`), 300);
  if (!call) return { explanation: message ?? plainMessage };
  const details: Details = { calls: showCalls(calls, call), ...recognise(mistakes, call, error) };
  if (error?.name !== "AssertionError" || !lastAssertion) {
    return { ...details, explanation: `${outcomeOf(call)} The check could not go on with that.` };
  }
  const { name, negated } = lastAssertion.matcher();
  if (/^toThrow/.test(name)) {
    const wanted = call.fault
      ? `That is not the error that is wanted: ${plainMessage}`
      : "It should have thrown an error.";
    return {
      ...details,
      explanation: `${outcomeOf(call)} ${message ?? (negated ? "It should not have thrown." : wanted)}`,
    };
  }
  if (negated || !EQUALITY.test(name))
    return { ...details, explanation: `${outcomeOf(call)} ${message ?? `The check ${plainMessage}.`}` };
  const position = about && isObject && about.returned !== subject ? about.args.indexOf(subject) : -1;
  const parameter =
    check.attempt.program.setting.assignment.exports[call.name ?? ""]?.parameters?.[position] ?? "the argument";
  const isReturned = about !== undefined && position < 0;
  const returnLabels: [string, string] =
    call.operation === "get" ? ["should be", "yours is"] : ["should return", "yours returned"];
  const otherLabels: [string, string] =
    position < 0 ? [`${message ?? "the result"} should be`, "yours is"] : [`${parameter} should be`, "yours left it"];
  const remark = remarkOn(error.expected, error.actual, isReturned && call.operation !== "get");
  const comparison = compare(isReturned ? returnLabels : otherLabels, error.expected, error.actual);
  return { ...details, comparison, explanation: [about && message, remark].filter(Boolean).join(" ") || undefined };
}
