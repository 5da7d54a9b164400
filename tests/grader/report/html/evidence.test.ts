import { expect, test } from "vitest";
import { evidence } from "../../../../grader/report/html/evidence.js";
import { html } from "../../../../grader/report/html/markup.js";
import { textOf, WRONG_ANSWER, WRONG_TURN } from "../../../support/report-class.js";

const render = (failure) => html`${evidence(failure)}`.source;

/** The actual value, with what is marked in brackets and each visible blank as a dot. */
function shown(actual, markers) {
  const page = render({ comparison: { ...WRONG_ANSWER.comparison, actual, markers } });
  const value = page.slice(page.lastIndexOf("<dd>")).split("</code>")[0];
  return textOf(value.replace(/<span class="blank">.<\/span>/g, "·").replace(/<mark[^>]*>(.*?)<\/mark>/g, "[$1]"));
}

test("gives the call, then expected against actual", () => {
  expect(textOf(render(WRONG_ANSWER))).toBe(
    'we ran shout("hi") should return "hi!" yours returned "hi !" stands for a space',
  );
});

test.for([
  ['"hi !"', "   ^", '"hi[·]!"'],
  ['{ a: " ", b: "\\" " }', "", '{ a: "·", b: "\\"·" }'],
  ['"a\u00a0b"', "", '"a·b"'],
  ['"😀b😁"', "   ^ ^", '"😀[b][😁]"'],
  ["12", "  ^", "12[]"],
])("shows %s with markers %j as %s", ([actual, markers, expected]) => {
  expect(shown(actual, markers)).toBe(expected);
});

test("gives the turn that went wrong, with its input marked", () => {
  expect(textOf(render(WRONG_TURN))).toMatch(
    /pick gave "plum" we typed fig pear .*No\. Again\? we expected the tries left, 1$/,
  );
  expect(render(WRONG_TURN)).toContain("<kbd>fig</kbd> <mark><kbd>pear</kbd></mark>");
});

test("says so when nothing was typed or shown, and has no box without evidence", () => {
  expect(textOf(render({ conversation: { setup: [], typed: [], shown: "\n" } }))).toBe(
    "we typed nothing yet yours showed nothing",
  );
  expect(render({ calls: [] })).toBe("");
});
