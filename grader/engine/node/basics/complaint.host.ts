import { isObject } from "../members.js";
import ports from "../ports.host.cjs";

/** Two values that are no longer than this together stand on one line. */
const SHORT = 12;
/** How many of the lines that both values share are shown on each side of a difference. */
const CONTEXT = 5;

function shown(value: unknown): string {
  const whole = { depth: 1000, maxArrayLength: Infinity, breakLength: Infinity };
  return ports.formatting().inspect(value, { ...whole, compact: false, sorted: true });
}

/** The lines of both, with a sign before those that only one of them has. */
function difference(actual: string[], expected: string[]): string {
  const shortest = Math.min(actual.length, expected.length);
  let [head, tail] = [0, 0];
  while (head < shortest && actual[head] === expected[head]) head++;
  while (head + tail < shortest && actual.at(-1 - tail) === expected.at(-1 - tail)) tail++;
  const signed = (sign: string, lines: string[]): string[] => lines.map((line) => `${sign} ${line}`);
  return [
    "+ actual - expected\n",
    ...(head > CONTEXT ? ["..."] : []),
    ...signed(" ", actual.slice(0, head).slice(-CONTEXT)),
    ...signed("+", actual.slice(head, actual.length - tail)),
    ...signed("-", expected.slice(head, expected.length - tail)),
    ...signed(" ", actual.slice(actual.length - tail).slice(0, CONTEXT)),
    ...(tail > CONTEXT ? ["..."] : []),
  ].join("\n");
}

/** The message of a comparison of `node:assert` that has failed, with the heading that Node gives it. */
export function complaintAbout(operator: string, values: unknown[]): string {
  const [actual, expected] = values.map(shown);
  const areObjects = values.every(isObject);
  const unequal = (heading: string): string => {
    if (actual === expected) return `Values have same structure but are not reference-equal:\n\n${actual}\n`;
    if (!areObjects && (actual + expected).length <= SHORT) return `${heading}\n\n${actual} !== ${expected}\n`;
    return `${heading}\n${difference(actual.split("\n"), expected.split("\n"))}`;
  };
  switch (operator) {
    case "equal":
      return `${actual} == ${expected}`;
    case "notEqual":
      return `${actual} != ${expected}`;
    case "strictEqual":
      return unequal(
        areObjects ? 'Expected "actual" to be reference-equal to "expected":' : "Expected values to be strictly equal:",
      );
    case "notStrictEqual":
      return `Expected "actual" to be strictly unequal to: ${actual}`;
    case "deepEqual":
      return `Expected values to be loosely deep-equal:\n\n${actual}\n\nshould loosely deep-equal\n\n${expected}`;
    case "deepStrictEqual":
      return unequal("Expected values to be strictly deep-equal:");
    default:
      return `Expected "actual" not to be ${operator === "notDeepEqual" ? "loosely" : "strictly"} deep-equal to:\n\n${actual}`;
  }
}
