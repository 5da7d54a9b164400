import { clip } from "../../support/text.js";
import type { Call } from "../run/check.js";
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
export function standsAlone({ name, args }: Call): boolean {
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
