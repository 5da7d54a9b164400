// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are a student's source
import fc from "fast-check";
import { expect, test } from "vitest";
import { matchAt, textOf } from "../../../../grader/engine/read/token-pattern.js";
import { lexemesOf, tokensOf } from "../../../../grader/engine/read/tokens.js";
import { piecesOf, withoutComments } from "../../../../grader/support/source-text.js";
import { propertyRuns } from "../../../support/property.js";
import { anyText } from "../../../support/source-text.js";

test.for([
  ['a / b / /"[/]/g', 'a / b / /"[/]/g'],
  ["`a${f(`b`)}c`", "`a$ { f ( `b` ) } c`"],
  ["f(`a${n b`);", "f ( `a$ { n b ` ) ;"],
  ['f("a);', 'f ( " a ) ;'],
  ["/* a\nf()", "/* a f ( )"],
  ["=======\nf()", "======= f ( )"],
])("scans %j", ([source, tokens]) => {
  expect(lexemesOf(source).map(({ text }) => text)).toEqual(tokens.split(" "));
});

test("loses nothing of any text", () => {
  const joined = (parts) => parts.map(({ text }) => text).join("");
  const property = fc.property(anyText, (source) => {
    expect(joined(lexemesOf(source)).replace(/\s/g, "")).toBe(source.replace(/\s/g, ""));
    expect(joined(piecesOf(source))).toBe(source);
  });
  fc.assert(property, propertyRuns(200));
});

test("keeps the code after a comment that is never closed", () => {
  expect(withoutComments("/* a */f(); /* b\ng(); // c")).toBe("f(); /* b\ng(); ");
});

test.for([
  ["catch ( «TYPE NAME»", "catch (Error /* any */ e)", "Error /* any */ e"],
  ["if ( «CODE» )", "if (f(a) && b) g();", "f(a) && b"],
  ["let|const? «NAME» =", "a = 1", "a"],
  ["«NAME» ANY )", "f(\n)", undefined],
])("matches %s in %j", ([pattern, source, marked]) => {
  const match = matchAt(tokensOf(source)[0], pattern);
  expect(match && textOf(match, source)).toBe(marked);
});
