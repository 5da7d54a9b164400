import { expect, test } from "vitest";
import { instrument } from "../../../../grader/engine/compile/instrument.js";
import { ts } from "../../../../grader/engine/read/compiler.js";
import { parse } from "../../../../grader/engine/read/syntax.js";
import { OverlappingEdits, splice } from "../../../../grader/model/change.js";

const around = (isKind, before, after) => (node) => isKind(node) && { before, after };
const CALLS = around(ts.isCallExpression, "<", ">");

test("inserts at one place keep their order, before a replacement that starts there", () => {
  const at = (start, end, text) => ({ start, end, text });
  expect(splice("abc", [at(1, 2, "B"), at(1, 1, "1"), at(1, 1, "2"), at(2, 2, "3")])).toBe("a12B3c");
  expect(() => splice("abc", [at(0, 2, "x"), at(1, 1, "y")])).toThrow(OverlappingEdits);
});

test("additions nest as their nodes and rules do", () => {
  const rules = [around(ts.isExpressionStatement, "{", "}"), CALLS, around(ts.isCallExpression, "[", "]")];
  expect(instrument(parse("f()()"), rules)).toBe("{<[<[f()]>()]>}");
});

test("what a change replaces gets no additions inside it", () => {
  expect(instrument(parse("f(g(h()))"), [CALLS], [{ start: 2, end: 8, text: "1" }])).toBe("<f(<1>)>");
});

test("what is taken out leaves its lines", () => {
  const rule = (node) => ts.isIfStatement(node) && { instead: ";" };
  expect(instrument(parse("if (a) {\n  f();\n}\ng();"), [rule, CALLS])).toBe(";\n\n\n<g()>;");
});
