import { argumentsThatMake } from "../../course/provided-classes.js";
import type { Comparison } from "../../model/result.js";
import { clip } from "../../support/text.js";

const DEEPEST = 5;
const MOST_ITEMS = 200;
const LONGEST_VALUE = 600;
const LEAD_BEFORE_DIFFERENCE = 60;

/** Everything that would be invisible, or taken for a plain blank, is written as an escape. */
function quoted(text: string): string {
  const code = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/(?! )[\p{Cc}\p{Cf}\p{Z}]/gu, (found) => found.split("").map(code).join(""));
}

function showObject(value: object, inner: (item: unknown) => string, isInput: boolean): string {
  const list = (items: unknown[], show: (item: never, at: number) => string): string =>
    [...Array.from(items.slice(0, MOST_ITEMS) as never[], show), ...(items.length > MOST_ITEMS ? ["..."] : [])].join(
      ", ",
    );
  if (Array.isArray(value)) return `[${list(value, (item, at) => (at in value ? inner(item) : "<empty>"))}]`;
  if (value instanceof Map || value instanceof Set)
    return `new ${value instanceof Map ? "Map" : "Set"}([${list([...value], inner)}])`;
  if (value instanceof Date) return `new Date(${Number.isNaN(value.getTime()) ? "NaN" : quoted(value.toISOString())})`;
  if (value instanceof RegExp) return `${quoted(value.source)} as a regular expression`;
  if (value instanceof Error) return `new ${classNameOf(value) || "Error"}(${quoted(`${value.message}`)})`;
  if (value instanceof Promise) return "a promise";
  const made = argumentsThatMake(value, isInput);
  if (made) return `new ${classNameOf(value)}(${list(made, inner)})`;
  const field = ([key, item]: [string, unknown]): string =>
    `${/^[A-Za-z_$][\w$]*$/.test(key) ? key : quoted(key)}: ${inner(item)}`;
  const fields = list(Object.entries(value), field);
  return `${classNameOf(value) ? `${classNameOf(value)} ` : ""}${fields ? `{ ${fields} }` : "{}"}`;
}

/** The class of an instance. Plain data has none. */
export function classNameOf(value: unknown): string | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  const prototype = Object.getPrototypeOf(value);
  const isPlain = [null, Object.prototype, Array.prototype, Map.prototype, Set.prototype, Date.prototype].includes(
    prototype,
  );
  return isPlain ? undefined : `${prototype.constructor?.name}`.replace(/[^\p{L}\p{N}_$]/gu, "");
}

/** A value on one line, as a student would write it in source code. `names` has the variables of a call that it is part of. */
export function showValue(value: unknown, names?: ReadonlyMap<unknown, string>): string {
  let objectsLeft = 20 * MOST_ITEMS;
  const show = (item: unknown, depth: number): string => {
    const name = names?.get(item);
    if (name) return name;
    if (typeof item === "string") return quoted(item);
    if (typeof item === "bigint") return `${item}n`;
    if (typeof item === "function") return "a function";
    if (typeof item === "symbol") return "a symbol";
    if (typeof item !== "object" || item === null) return Object.is(item, -0) ? "-0" : `${item}`;
    if ("asymmetricMatch" in item && "toAsymmetricMatcher" in item && !Object.hasOwn(item, "asymmetricMatch"))
      return "<matching value>";
    return depth === DEEPEST || objectsLeft-- < 0
      ? "..."
      : showObject(item, (inner) => show(inner, depth + 1), !!names);
  };
  return show(value, 0);
}

function markersUnder(expected: string, actual: string): string {
  const marks = [...Array(actual.length).keys()].map((at) => (actual[at] === expected[at] ? " " : "^"));
  if (expected.length === actual.length) return marks.join("").trimEnd();
  // After something is added or left out, all that follows differs. Only the first place says anything.
  return `${" ".repeat(marks.includes("^") ? marks.indexOf("^") : actual.length)}^`;
}

/** Two values side by side. Where they are long, what is cut is never the place at which they first differ. */
export function compare(labels: [string, string], expectedValue: unknown, actualValue: unknown): Comparison {
  let [expected, actual] = [showValue(expectedValue), showValue(actualValue)];
  let first = 0;
  while (first < expected.length && expected[first] === actual[first]) first++;
  if (first > LONGEST_VALUE - LEAD_BEFORE_DIFFERENCE) {
    [expected, actual] = [expected, actual].map((text) => `...${text.slice(first - LEAD_BEFORE_DIFFERENCE)}`);
  }
  const isComposite =
    typeof expectedValue === "string" || (typeof expectedValue === "object" && expectedValue !== null);
  const canPoint =
    isComposite && typeof expectedValue === typeof actualValue && actualValue !== null && expected !== actual;
  return {
    expectedLabel: labels[0],
    expected: clip(expected, LONGEST_VALUE),
    actualLabel: labels[1],
    actual: clip(actual, LONGEST_VALUE),
    markers: canPoint ? markersUnder(expected, actual).slice(0, LONGEST_VALUE) : "",
  };
}
