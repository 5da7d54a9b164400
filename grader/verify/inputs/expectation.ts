import { equals, iterableEquality } from "@vitest/expect";
import { numbersIn } from "../../api/conversation/numbers.js";
import { showValue } from "../../engine/explain/values.js";
import type { Outcome } from "./replay.js";
import { isData, type Step } from "./scenario.js";
import type { Writer } from "./writing.js";

const LONGEST_ANSWER = 200;
/** What a solution gives for an input that it was not written for, and what `showValue` writes for too much. */
const NONSENSE = /NaN|Infinity|undefined|\[object|<empty>|\.\.\.[\]}, ]|-0(?![.\d])|\de[+-]\d/;
/** The last digits depend on the order of the sums, which is the student's to choose. */
const LONG_FRACTION = /\.\d{7}/;
/** What `toBeCloseTo` lets pass, and a little for the rounding of the expected value. */
const CLOSE = 0.006;

/** Whether the solution did something on purpose in this step, so that a test may ask it of students. */
export function isMeant(step: Step, { ending, value, shown }: Outcome, texts: readonly string[]): boolean {
  if (ending === "threw") {
    const message = value instanceof Error ? value.message : value;
    if (typeof message !== "string") return false;
    return message === "" || texts.some((text) => message === text || (text.length >= 8 && message.includes(text)));
  }
  if (ending === "stopped" || /NaN|undefined/.test(shown.join())) return false;
  if (value === undefined) return step.answer === undefined;
  return !isData(value) || !NONSENSE.test(showValue(value));
}

/** The matcher that `right` passes, if there is a fair one and `wrong` fails it. `wrong` is empty if there was no answer. */
function matcherFor(right: unknown, ...wrong: unknown[]): string | undefined {
  const text = showValue(right);
  if (right === undefined || !isData(right) || text.length > LONGEST_ANSWER || NONSENSE.test(text)) return undefined;
  if (typeof right === "number" && !Number.isInteger(right))
    return wrong.some((one) => Math.abs(Number(one) - right) <= CLOSE)
      ? undefined
      : `toBeCloseTo(${Number(right.toFixed(4))})`;
  const isSame = (one: unknown): boolean =>
    equals(one, right, [iterableEquality]) || showValue(one).replace(/-0(?![.\d])/g, "0") === text;
  if (LONG_FRACTION.test(text) || wrong.some(isSame)) return undefined;
  return `${typeof right === "object" && right !== null ? "toEqual" : "toBe"}(${text})`;
}

/** A number is all that can be asked for in any wording. */
function ofConversation(step: Step, right: Outcome, wrong: Outcome, writer: Writer): string[] | undefined {
  for (const [turn, text] of right.shown.entries()) {
    const shownInstead = numbersIn(wrong.shown[turn] ?? "");
    const missing = text
      .match(/-?\d+(\.\d+)?/g)
      ?.map(Number)
      .find((one) => numbersIn(text).includes(one) && !shownInstead.includes(one));
    if (missing === undefined) continue;
    return [
      `const turn = (${writer.expression(step)}).turn(${turn});`,
      `turn.must(turn.showsNumber(${missing}), "the number ${missing}");`,
    ];
  }
  return undefined;
}

function ofArguments(step: Step, right: Outcome, wrong: Outcome, writer: Writer): string[] | undefined {
  for (const [at, given] of step.args.entries()) {
    const matcher = isData(given) && matcherFor(right.argsAfter?.[at], wrong.argsAfter?.[at]);
    if (!matcher) continue;
    const call = writer.awaited(step, right, { [at]: "given" });
    return [`const given = ${showValue(given)};`, `${call};`, `expect(given).${matcher};`];
  }
  return undefined;
}

/** How a spec looks at what is printed is up to the teacher, so this one is only described. */
function ofPrinting(step: Step, right: Outcome, wrong: Outcome, writer: Writer): string[] | undefined {
  const [lines, others] = [right, wrong].map(({ shown }) => shown.join("").trimEnd().split("\n"));
  const at = lines.findIndex((line, index) => line !== others[index]);
  if (right.value !== undefined || at < 0 || lines[at] === "" || lines[at].length > LONGEST_ANSWER) return undefined;
  return [`${writer.awaited(step, right)}; // Check that line ${at + 1} of what it prints is ${showValue(lines[at])}.`];
}

/** The lines of a test that do this step, and that the `right` outcome passes and the `wrong` one fails. */
export function expectation(step: Step, right: Outcome, wrong: Outcome, writer: Writer): string[] | undefined {
  if (step.dialogue) return ofConversation(step, right, wrong, writer);
  if (right.ending === "threw") return wrong.ending === "threw" ? undefined : [writer.throwing(step, right)];
  const hasAnswered = wrong.ending === "returned";
  const matcher = matcherFor(right.value, ...(hasAnswered ? [wrong.value] : []));
  if (matcher) return [`expect(${writer.awaited(step, right)}).${matcher};`];
  if (hasAnswered) return ofArguments(step, right, wrong, writer) ?? ofPrinting(step, right, wrong, writer);
  return [
    right.wasAwaited ? `${writer.awaited(step, right)};` : `expect(() => ${writer.expression(step)}).not.toThrow();`,
  ];
}
