import fc from "fast-check";
import { expect, test } from "vitest";
import { recover } from "../../../../grader/engine/read/recovery/recover.js";
import { firstParseError, parse } from "../../../../grader/engine/read/syntax.js";
import { propertyRuns } from "../../../support/property.js";
import { anyText, GRADED, TOKEN } from "../../../support/source-text.js";
import { edited, onOneLine, PLAIN, unindented } from "../../../support/submissions.js";

const recovered = (source) => recover("game.ts", source, GRADED);

test("leaves code that parses as it is", () => {
  expect(recovered(PLAIN)).toMatchObject({ text: PLAIN, cuts: [] });
});

test("says which function was cut out, and keeps its calls", () => {
  const { text, cuts } = recovered(edited(PLAIN, ["(!hit)", "(!hit"]));
  expect(cuts).toMatchObject([{ name: "play", firstLine: 41, errorLine: 59, lastLine: 64, message: "')' expected." }]);
  expect(text.split("\n")[40]).toMatch(/^export function play.*isWordGuessed\(\).*getWordToDisplay\(\)/);
});

test("always ends with text that parses and has its lines where they were", () => {
  const property = fc.property(anyText, (source) => {
    const { text } = recovered(source);
    expect(firstParseError(parse(text))).toBeUndefined();
    const [before, after] = [source.split("\n"), text.split("\n")];
    expect(after).toHaveLength(before.length);
    for (const [at, line] of after.entries())
      if (line.includes("zeros.push(0)")) expect(before[at]).toContain("zeros.push(0)");
  });
  fc.assert(property, propertyRuns(300));
});

const LAYOUTS = {
  formatted: (source) => source,
  unindented,
  "on one line": onOneLine,
  "unexported and unindented": (source) => unindented(source).replaceAll("export ", ""),
  "unexported arrows": (source) => source.replace(/export function (\w+)(.*) \{/g, "const $1 = $2 => {"),
};

test.for(Object.keys(LAYOUTS))("%s, a token missing from one function leaves the others whole", (layout) => {
  const source = LAYOUTS[layout](PLAIN);
  const functions = parse(source).statements.slice(2);
  for (const broken of functions) {
    const others = functions.filter((other) => other !== broken).map((other) => other.getText());
    for (const { 0: token, index } of broken.getText().matchAll(TOKEN)) {
      if (/^[\w.,]/.test(token)) continue;
      const at = broken.getStart() + index;
      const { text } = recovered(source.slice(0, at) + source.slice(at + 1));
      const kept = parse(text).statements.map((statement) => statement.getText());
      expect(kept, source.slice(at - 30, at + 1)).toEqual(expect.arrayContaining(others));
    }
  }
});
