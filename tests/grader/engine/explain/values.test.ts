import { expect, test } from "vitest";
import { compare, showValue } from "../../../../grader/engine/explain/values.js";

test.for([
  ['"a \\t\\u00a0\\u001b"', "a \t\u00a0\u001b"],
  ["[<empty>, <empty>]", new Array(2)],
  ['{ a: -0, "b c": [undefined, 1n] }', { a: -0, "b c": [undefined, 1n] }],
  ['new Map([["a", new Set([1])]])', new Map([["a", new Set([1])]])],
])("shows %s", ([text, value]) => {
  expect(showValue(value)).toBe(text);
});

test("shows a value that holds itself", () => {
  const ring = [];
  ring.push(ring);
  expect(showValue(ring)).toBe("[[[[[...]]]]]");
});

test("marks every difference at equal length, and otherwise the first", () => {
  expect(compare(["", ""], "abcd", "xbcx").markers).toBe(" ^  ^");
  expect(compare(["", ""], "A B ", "A B").markers).toBe("    ^");
});

test("never cuts off the first difference", () => {
  const { actual, markers } = compare(["", ""], `${"a".repeat(2000)}b`, `${"a".repeat(2000)}c`);
  expect(actual[markers.indexOf("^")]).toBe("c");
});
