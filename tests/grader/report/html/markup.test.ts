import fc from "fast-check";
import { expect, test } from "vitest";
import { bar, breakable, html } from "../../../../grader/report/html/markup.js";
import { propertyRuns } from "../../../support/property.js";

test("escapes strings at any depth, and leaves markup alone", () => {
  expect(html`<p title="${`"'`}">${["<i>&", html`<b>${"<"}</b>`]}</p>`.source).toBe(
    '<p title="&quot;&#39;">&lt;i&gt;&amp;<b>&lt;</b></p>',
  );
});

test("shows a mark of 0, and nothing for a false condition", () => {
  expect(html`${0}${false}${null}${undefined}`.source).toBe("0");
});

test("drops its own indentation but not a value's, and drops terminal codes and marks that reverse text", () => {
  const page = html`<p>
      ${"a\n  \u001b[31mb\u202e"}`;
  expect(page.source).toBe("<p>\na\n  b");
});

test("no text can open a tag or close an attribute", () => {
  const text = fc.array(fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("<", ">", '"', "'", "\u001b[")));
  fc.assert(
    fc.property(text, (pieces) => !/[<>"']/.test(html`${pieces.join("")}`.source)),
    propertyRuns(200),
  );
});

test("a name may break between its words", () => {
  expect(html`${breakable("toHTMLText")}`.source).toBe("to<wbr>HTMLText");
});

test.for([
  [1, 3, "33.3%"],
  [12, 10, "100%"],
  [0, 0, "0%"],
])("a bar of %d in %d is %s wide", ([part, whole, width]) => {
  expect(bar(part, whole).source).toContain(`width="${width}"`);
});
