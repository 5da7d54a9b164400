import fc from "fast-check";
import { expect, test } from "vitest";
import { sourceLines } from "../../../../grader/report/html/source-tokens.js";
import { propertyRuns } from "../../../support/property.js";

test("tells keywords from strings and comments that hold them", () => {
  const [{ tokens }] = sourceLines('if (iffy) say("a \\" // if"); // it\'s for');
  expect(tokens.filter(({ kind }) => kind)).toEqual([
    { kind: "keyword", text: "if" },
    { kind: "string", text: '"a \\" // if"' },
    { kind: "comment", text: "// it's for" },
  ]);
});

test("knows the lines that begin inside a comment or template, and ends an unclosed string with its line", () => {
  const lines = sourceLines("/* a\nb */ `c\n\nd`\n'e\nf\n");
  expect(lines.map(({ continues }) => continues)).toEqual([false, true, true, true, false, false]);
});

test("loses no character of any text", () => {
  const source = fc.string({ unit: fc.constantFrom(..."/*\"'`\\\n a", "if") });
  const joined = (lines) => lines.map(({ tokens }) => tokens.map(({ text }) => text).join("")).join("\n");
  fc.assert(
    fc.property(source, (text) => joined(sourceLines(`${text}\n`)) === text),
    propertyRuns(500),
  );
});
