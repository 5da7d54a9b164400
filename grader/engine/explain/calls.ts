import type { Failure } from "../../model/result.js";
import { clone } from "../../support/clone.js";
import { clip } from "../../support/text.js";
import { type Call, Check } from "../run/check.js";
import { classNameOf, showValue } from "./values.js";

const MOST_CALLS = 12;
const LONGEST_CALL = 600;

function needsVariable(value: unknown): boolean {
  return typeof value === "function" || (classNameOf(value) !== undefined && !(value instanceof Error));
}

function expressionOf(call: Call, names: ReadonlyMap<unknown, string>): string {
  const owner = call.name ?? showValue(call.target, names);
  const callee = call.member === undefined ? owner : `${owner}.${call.member}`;
  const args = call.argsBefore.map((value) => showValue(value, names)).join(", ");
  if (call.operation === "get") return callee;
  if (call.operation === "set") return `${callee} = ${args}`;
  return `${call.operation === "construct" ? "new " : ""}${callee}(${args})`;
}

/** A call with plain data stands alone; one on an object needs the calls that came before. */
function standsAlone({ name, args }: Call): boolean {
  return name !== undefined && !args.some(needsVariable);
}

/** Code that repeats a call. */
export function showCalls(calls: Call[], last: Call, withEarlier: boolean = !standsAlone(last)): string[] {
  const needed = withEarlier
    ? calls.slice(0, calls.indexOf(last) + 1).filter((call) => call === last || call.operation !== "get")
    : [last];
  const names = new Map<unknown, string>();
  const lines = needed.map((call) => {
    const expression = clip(expressionOf(call, names), LONGEST_CALL);
    if (call === last || !needsVariable(call.returned) || names.has(call.returned)) return expression;
    const stem = (classNameOf(call.returned) ?? "result").replace(/^./, (first) => first.toLowerCase());
    const namesakes = [...names.values()].filter((name) => name.startsWith(stem)).length;
    names.set(call.returned, namesakes === 0 ? stem : `${stem}${namesakes + 1}`);
    return `const ${names.get(call.returned)} = ${expression}`;
  });
  if (lines.length <= MOST_CALLS) return lines;
  return [...lines.slice(0, 2), `// ... ${lines.length - MOST_CALLS} more calls ...`, ...lines.slice(2 - MOST_CALLS)];
}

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
