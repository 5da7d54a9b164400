import type { Failure } from "../../model/result.js";
import type { Call } from "../run/call.js";
import { isIteratorStep } from "../run/overrun.js";
import { classNameOf, showValue } from "./values.js";

/** A `for…of` or a spread: the call that gets an iterator, and the calls on that iterator straight after it. */
export interface Iteration {
  start: Call;
  steps: Call[];
}

const FIRST_ITEMS = ["first", "second", "third"];
const HOW_TO_ITERATE = "With a * in front of its name, a method can yield the items one by one. Does yours?";

function startsIteration({ operation, member }: Call): boolean {
  return operation === "invoke" && (member === "[Symbol.iterator]" || member === "[Symbol.asyncIterator]");
}

/** The iterations among these calls. One with other calls between its steps cannot be written as a loop, and is left out. */
export function iterationsIn(calls: Call[]): Iteration[] {
  return calls.flatMap((start, at) => {
    if (!startsIteration(start)) return [];
    const isStep = (call: Call | undefined): boolean =>
      !!call && call.target === start.returned && (isIteratorStep(call) || call.member === "return");
    let end = at + 1;
    while (isStep(calls[end])) end++;
    const later = calls.slice(end).find((call) => isStep(call) || call.returned === start.returned);
    return isStep(later) ? [] : [{ start, steps: calls.slice(at + 1, end) }];
  });
}

export function iterationWith(call: Call, calls: Call[]): Iteration | undefined {
  return iterationsIn(calls).find(({ start, steps }) => start === call || steps.includes(call));
}

export function itemsOf({ steps }: Iteration): unknown[] {
  const results = steps.filter(isIteratorStep).map(({ returned }) => returned as IteratorResult<unknown> | undefined);
  return results.flatMap((result) => (result && !result.done ? [result.value] : []));
}

/** Code that goes through `owner` as far as the check did. */
export function showIteration(iteration: Iteration, owner: string): string {
  const { start, steps } = iteration;
  const taken = itemsOf(iteration).length;
  const last = steps.at(-1);
  const wasLeft = last?.member === "return" || (taken > 0 && taken === steps.length && taken <= FIRST_ITEMS.length);
  const isAsync = start.member !== "[Symbol.iterator]";
  if (!isAsync && !wasLeft) return `[...${owner}]`;
  if (!isAsync && taken <= FIRST_ITEMS.length) return `const [${FIRST_ITEMS.slice(0, taken).join(", ")}] = ${owner}`;
  return `for ${isAsync ? "await " : ""}(const item of ${owner}) ${wasLeft ? `{ /* break at item ${taken} */ }` : "{}"}`;
}

/** The check itself trips when what it tries to go through cannot be gone through. `owner` is the likeliest such thing. */
export function notIterable(
  last: Call,
  error: Error,
  owner: unknown,
): Pick<Failure, "explanation" | "hint"> | undefined {
  const gave = showValue(last.returned).slice(0, 200);
  if (startsIteration(last) && typeof (last.returned as Iterator<unknown>)?.next !== "function") {
    const explanation = `Your ${last.member} returned ${gave}. That is no iterator: it has no method next.`;
    return { explanation, hint: HOW_TO_ITERATE };
  }
  if (isIteratorStep(last) && /^Iterator result/.test(error?.message)) {
    const explanation = `Your iterator's next returned ${gave}, where an object with value and done is wanted.`;
    return { explanation, hint: "What does next return when there is an item, and what when there is none left?" };
  }
  const [found, async] = /not (async )?iterable/.exec(error?.message) ?? [];
  if (!found) return undefined;
  const [loop, method] = async ? ["for await", "[Symbol.asyncIterator]"] : ["for…of or ...", "[Symbol.iterator]"];
  const what = owner ? `your ${classNameOf(owner) || "object"}` : gave;
  return {
    explanation: `Next the check goes through ${what} with ${loop}, but it is not iterable.`,
    hint: `Only something that has a method named ${method}, brackets included, can be gone through. Does yours?`,
  };
}
