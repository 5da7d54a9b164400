import { argumentsThatMake } from "../../course/provided-classes.js";
import type { Failure } from "../../model/result.js";
import { clone } from "../../support/clone.js";
import { clip, count } from "../../support/text.js";
import type { Call } from "../run/call.js";
import { Check } from "../run/check.js";
import { memberOf } from "../sandbox/values/keys.js";
import { iterationsIn, showIteration } from "./iteration.js";
import { classNameOf, showValue } from "./values.js";

const MOST_CALLS = 12;
const LONGEST_CALL = 600;

function needsVariable(value: unknown): boolean {
  return (
    typeof value === "function" ||
    (classNameOf(value) !== undefined && !(value instanceof Error || value instanceof Promise))
  );
}

/** Of a list or a text that is too long to type again, what matters is how long it is. */
function shortened(value: unknown, names: ReadonlyMap<unknown, string>): string {
  const shown = showValue(value, names);
  if (shown.length <= LONGEST_CALL || !(Array.isArray(value) || typeof value === "string")) return shown;
  const isList = Array.isArray(value);
  const start = showValue(value.slice(0, isList ? 6 : 24), names);
  return `${start.slice(0, -1)}${isList ? ", " : ""}...${start.at(-1)} /* ${count(value.length, isList ? "element" : "character")} */`;
}

function expressionOf(call: Call, names: ReadonlyMap<unknown, string>): string {
  const owner = call.name ?? showValue(call.target, names);
  const callee = call.member === undefined ? owner : memberOf(owner, call.member);
  const args = call.argsBefore.map((value) => shortened(value, names)).join(", ");
  if (call.subclass)
    return `new ${call.subclass}(/* the check's own subclass of ${owner}, which calls super(${args}) */)`;
  if (call.operation === "get") return callee;
  if (call.operation === "set") return `${callee} = ${args}`;
  return `${call.operation === "construct" ? "new " : ""}${callee}(${args})`;
}

/** A call with plain data stands alone; one on an object needs the calls that came before. */
function standsAlone({ name, args }: Call): boolean {
  return name !== undefined && !args.some((value) => needsVariable(value) && !argumentsThatMake(value as object, true));
}

/** A name for a new variable that holds `value`: `track`, then `track2`. */
function declare(value: unknown, names: Map<unknown, string>): string {
  const stem = (classNameOf(value) || ("next" in Object(value) ? "iterator" : "result")).replace(/^./, (first) =>
    first.toLowerCase(),
  );
  const namesakes = [...names.values()].filter((name) => name.replace(/\d+$/, "") === stem).length;
  names.set(value, namesakes === 0 ? stem : `${stem}${namesakes + 1}`);
  return `const ${names.get(value)}`;
}

function targetsOf(calls: Call[]): Set<unknown> {
  return new Set(calls.flatMap(({ target }) => (target ? [target] : [])));
}

function linesFor(calls: Call[]): string[] {
  const names = new Map<unknown, string>();
  const iterations = new Map(iterationsIn(calls).map((iteration) => [iteration.start, iteration]));
  const steps = new Set([...iterations.values()].flatMap((iteration) => iteration.steps));
  const shown = calls.filter((call) => !steps.has(call));
  const given = shown.flatMap(({ args }) => args).filter(classNameOf);
  const targets = targetsOf(shown);
  return shown.flatMap((call) => {
    const iteration = iterations.get(call);
    if (iteration) return showIteration(iteration, clip(showValue(call.target, names), LONGEST_CALL));
    // That it is the same object both times may be the point of the check.
    const shared = [...new Set(call.args)].filter(
      (value) => !names.has(value) && given.indexOf(value) !== given.lastIndexOf(value),
    );
    const before = shared.map((value) => {
      const making = clip(showValue(value, names), LONGEST_CALL);
      return `${declare(value, names)} = ${making}`;
    });
    const { returned } = call;
    const expression = clip(expressionOf(call, names), LONGEST_CALL);
    const isKept = call !== shown.at(-1) && !names.has(returned) && (needsVariable(returned) || targets.has(returned));
    if (call.fault && call !== shown.at(-1)) return [...before, `${expression} // which threw`];
    return [...before, isKept ? `${declare(returned, names)} = ${expression}` : expression];
  });
}

/** Code that repeats a call. */
export function showCalls(calls: Call[], last: Call, withEarlier: boolean = !standsAlone(last)): string[] {
  const earlier = withEarlier ? calls.slice(0, Math.max(0, calls.indexOf(last))) : [];
  const targets = targetsOf([...earlier, last]);
  const lines = linesFor([...earlier.filter((call) => call.operation !== "get" || targets.has(call.returned)), last]);
  if (lines.length <= MOST_CALLS) return lines;
  return [...lines.slice(0, 2), `// ... ${lines.length - MOST_CALLS} more calls ...`, ...lines.slice(2 - MOST_CALLS)];
}

function answerWhenAlone({ partRun }: Check, { argsBefore, name }: Call): string | undefined {
  const alone = new Check(partRun);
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
  const isLater =
    check.calls.indexOf(call) > 0 && call.operation === "call" && standsAlone(call) && !call.args.some(needsVariable);
  if (!isLater || check.wasStaged || answerWhenAlone(check, call) !== showValue(expected)) return undefined;
  return {
    calls: showCalls(check.calls, call, true),
    explanation: "Made by itself, the last call gives the right answer. It goes wrong only after the others.",
    hint: "Does a variable outside the function keep something from one call to the next?",
  };
}
