import type { KnownMistake } from "../../api/definition.js";
import type { Failure } from "../../model/result.js";
import { likelyMeaning } from "../../support/spelling.js";
import { clip, count, oneLine, printable } from "../../support/text.js";
import { assertionBehind } from "../run/asserts.js";
import type { Call } from "../run/call.js";
import type { Assertion, Check } from "../run/check.js";
import { isIteratorStep } from "../run/overrun.js";
import { blameEarlierCalls, showCalls } from "./calls.js";
import { itemsOf, iterationWith, notIterable } from "./iteration.js";
import { explainMockCalls } from "./mock-calls.js";
import { OVERRUNS } from "./overruns.js";
import { classNameOf, compare, showValue } from "./values.js";

type Details = Partial<Failure>;
type AssertionError = Error & { expected?: unknown; actual?: unknown };

const PRINTS_INSTEAD = "Printing shows a value on the screen. Which word hands it back to the code that called?";
const EQUALITY = /^(toBe|toEqual|toStrictEqual|toMatchObject)$/;

/** Chai's own words, such as `.to.equal`, leave no name behind. But its error says what they compared. */
function matcherThatFailed(assertion: Assertion | undefined, error: AssertionError): ReturnType<Assertion["matcher"]> {
  const { name, negated = false } = assertion?.matcher() ?? {};
  if (name) return { name, negated };
  if (typeof assertion?.subject === "function" && / to throw\b/.test(error?.message))
    return { name: "toThrow", negated };
  const isEquality = / to (deeply equal|equal|be (true|false|null))\b/.test(error?.message) && "expected" in error;
  return { name: isEquality ? "toEqual" : "", negated };
}

function kindOf(value: unknown): string {
  if (value === undefined || value === null) return `${value}`;
  if (Array.isArray(value)) return "an array";
  if (value instanceof Promise) return "a promise, as every async function returns";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/** What two values side by side do not make plain. */
function remarkOn(expected: unknown, actual: unknown, isReturned: boolean): string | undefined {
  if (actual === undefined)
    return isReturned
      ? "undefined means that it reached its end without a return, or returned something that is not there."
      : undefined;
  if (kindOf(expected) !== kindOf(actual)) return `That is ${kindOf(actual)}, where ${kindOf(expected)} is wanted.`;
  const unit = typeof expected === "string" ? "character" : "element";
  const [wanted, got] = [expected, actual].map((value) => (value as unknown[] | null)?.length);
  return wanted === got ? undefined : `It should have ${count(wanted ?? 0, unit)}, and yours has ${got}.`;
}

function recognise(mistakes: KnownMistake[], call: Call, { expected, actual }: AssertionError): Details {
  const { argsBefore: args, argsAfter, returned, thrown, member } = call;
  const failed = { args, argsAfter, returned, thrown, member, expected, actual };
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

function outcomeOf(call: Call, calls: Call[]): string {
  const iteration = !call.fault && iterationWith(call, calls);
  if (iteration) return `It gave ${clip(showValue(itemsOf(iteration)), 300)}.`;
  return call.fault
    ? `It threw ${clip(showValue(call.thrown), 300)}.`
    : `It returned ${clip(showValue(call.returned), 300)}.`;
}

function membersOf(owner: object | null): string[] {
  if (!owner || owner === Object.prototype) return [];
  return [...Object.getOwnPropertyNames(owner), ...membersOf(Object.getPrototypeOf(owner))];
}

function lastInstanceIn(calls: Call[]): unknown {
  const own = calls.filter((call) => !isIteratorStep(call) && !call.member?.startsWith("["));
  return own.flatMap(({ target, returned }) => [target, returned]).findLast(classNameOf);
}

/** The check itself trips when it calls a method that the student's object does not have. */
export function methodLackingIn(error: unknown): string | undefined {
  return /\.([\w$]+) is not a function$/.exec(`${Object(error).message}`)?.[1];
}

function missingMethod(calls: Call[], error: Error): Details | undefined {
  const wanted = methodLackingIn(error);
  const owner = lastInstanceIn(calls);
  if (!wanted || !owner || owner instanceof Error) return undefined;
  const meant = likelyMeaning(wanted, membersOf(owner));
  const advice =
    meant === wanted ? `Is ${wanted} a getter or a field?` : `Did you mean ${wanted} where you wrote ${meant}?`;
  return {
    explanation: `Next the check calls ${wanted}, but your ${classNameOf(owner)} has no such method.`,
    hint: meant ? clip(oneLine(advice), 200) : "Is it still to be written, or does it have another name?",
  };
}

function wrongThrow(call: Call, error: AssertionError, negated: boolean): string {
  if (negated) return "It should not have thrown.";
  if (!call.fault) return "It should have thrown an error.";
  // Asked for a class, vitest gives it as the expected value.
  if (typeof error.expected === "function") return `It should have thrown a new ${error.expected.name}.`;
  return `That is not the error that is wanted: ${clip(oneLine(error.message), 300)}`;
}

/** The call that a value came out of, or that changed it. */
function sourceOf(subject: unknown, calls: Call[], isNamed: boolean): Call | undefined {
  const isObject = typeof subject === "object" && subject !== null;
  const wasAnItem = (call: Call): boolean => isIteratorStep(call) && Object(call.returned).value === subject;
  if (isObject && calls.some(wasAnItem)) return undefined;
  const source = calls.findLast(
    (call) => (isObject && call.args.includes(subject)) || (!call.fault && Object.is(call.returned, subject)),
  );
  // Reading a field is no call, and the field may by chance equal what some method gave.
  return isNamed && !isObject && source?.member !== undefined ? undefined : source;
}

/** Works out which call a failed `expect` is about, from the value that it was given. */
export function explainAssertion(check: Check, error: AssertionError, mistakes: KnownMistake[]): Details {
  const { calls } = check;
  const lastAssertion = assertionBehind(error, check);
  const { subject, message } = lastAssertion ?? {};
  // "the balance" names the value, and "It should be a new array." is a sentence about it.
  const [label, sentence] = /^\p{Ll}.*[^.?!]$/u.test(message ?? "") ? [message] : [undefined, message];
  const about = sourceOf(subject, calls, label !== undefined);
  const call = about ?? calls.at(-1);
  const plainMessage = clip(oneLine(`${error?.message}`), 300);
  const { name, negated } = matcherThatFailed(lastAssertion, error);
  const ofMock = error?.name === "AssertionError" && explainMockCalls(subject, { name, negated }, error.expected);
  if (!call) {
    if (ofMock) return ofMock;
    const isAnswer = check.conversations.some(({ returned }) => Object.is(returned, subject));
    const isComparison = error?.name === "AssertionError" && !negated && EQUALITY.test(name);
    if (!isComparison || !(isAnswer || label)) return { explanation: sentence ?? plainMessage };
    const labels: [string, string] = isAnswer
      ? ["should return", "yours returned"]
      : [`${label} should be`, "yours is"];
    return { comparison: compare(labels, error.expected, error.actual), explanation: sentence };
  }
  if (check.overrun) {
    const [what, explanation, hint] = OVERRUNS[check.overrun.how];
    const headline = `${calls.find(({ name }) => name)?.name} ${what}`;
    return { kind: "endless-loop", headline, calls: showCalls(calls, calls.at(-1) as Call), explanation, hint };
  }
  if (error?.name !== "AssertionError" || !lastAssertion) {
    const last = calls.at(-1) as Call;
    const why = notIterable(last, error, lastInstanceIn(calls)) ??
      missingMethod(calls, error) ?? {
        ...recognise(mistakes, last, error),
        explanation: `${outcomeOf(last, calls)} The check could not go on with that.`,
      };
    return { calls: showCalls(calls, last), ...why };
  }
  const details: Details = { calls: showCalls(calls, call), ...recognise(mistakes, call, error) };
  // After `.not` the matcher has no name.
  if (negated ? typeof subject === "function" && call.fault : /^toThrow/.test(name))
    return { ...details, explanation: `${outcomeOf(call, calls)} ${sentence ?? wrongThrow(call, error, negated)}` };
  if (ofMock) return { ...details, ...ofMock };
  if (negated || !EQUALITY.test(name)) {
    const said = plainMessage.startsWith("expected ") ? plainMessage : `says: ${plainMessage.replace(/\.$/, "")}`;
    const lead = label ? `For ${label}, the` : `${outcomeOf(call, calls)} The`;
    return {
      ...details,
      explanation: sentence ? `${outcomeOf(call, calls)} ${sentence}` : `${lead} check ${said}.`,
    };
  }
  const position = about && about.returned !== subject ? about.args.indexOf(subject) : -1;
  const parameter =
    check.partRun.program.context.assignment.exports[call.name ?? ""]?.parameters?.[position] ?? "the argument";
  const isReturned = about !== undefined && position < 0;
  const returnLabels: [string, string] =
    call.operation === "get" ? ["should be", "yours is"] : ["should return", "yours returned"];
  const [result, yours] =
    !label && iterationWith(call, calls) ? ["the items", "yours are"] : ["the result", "yours is"];
  const otherLabels: [string, string] =
    position < 0 ? [`${label ?? result} should be`, yours] : [`${label ?? parameter} should be`, "yours left it"];
  const remark = remarkOn(error.expected, error.actual, isReturned && call.operation !== "get");
  const comparison = compare(isReturned && !label ? returnLabels : otherLabels, error.expected, error.actual);
  const printed =
    call.printed.trim() && `On the way it printed ${clip(showValue(printable(call.printed).trimEnd()), 200)}.`;
  const printsInstead = printed && isReturned && error.actual === undefined && { hint: PRINTS_INSTEAD };
  const explanation = [sentence, remark, printed].filter(Boolean).join(" ") || undefined;
  const fromEarlierCalls = isReturned && blameEarlierCalls(check, call, error.expected);
  return fromEarlierCalls
    ? { ...fromEarlierCalls, comparison }
    : { ...details, ...printsInstead, comparison, explanation };
}
