import { expect, test } from "vitest";
import { widthOf } from "../../../grader/report/fit.js";
import { renderResult, renderWithin } from "../../../grader/report/terminal.js";
import { student, studentWhoWrites, WRONG_ANSWER, WRONG_TURN } from "../../support/report-class.js";

const within = (result) => renderWithin(21, result, { colour: false });

function expectToFit(text) {
  const lines = text.trimEnd().split("\n");
  expect(lines.length).toBeLessThanOrEqual(21);
  expect(lines.filter((line) => widthOf(line) > 80)).toEqual([]);
}

test("what fits is shown whole", () => {
  const result = student("a", { shout: WRONG_ANSWER });
  expect(within(result)).toBe(renderResult(result, { colour: false }));
});

test("the headline, line, caret, idea and hint are kept, and the evidence loses its middle", () => {
  const quiz = {
    ...WRONG_TURN,
    excerpt: { text: "tries--;", start: 5, length: 2 },
    cause: { id: "x", title: "x", idea: `${"This is the idea. ".repeat(20)}Its end.` },
    conversation: { ...WRONG_TURN.conversation, shown: `${"猜".repeat(70)}\n`.repeat(14) },
  };
  const text = within(student("a", { quiz }));
  expectToFit(text);
  expect(text).toMatch(
    /1\. quiz should show.*7 \| tries--;\n +\^\^\n.*Its end\..*….*the tries left, 1.*Hint: Where do you count/s,
  );
});

test("it fits however long each text is, and with nothing to fix", () => {
  for (const text of ["word ".repeat(400), "x".repeat(900), "line\n".repeat(50)]) {
    const { entry } = studentWhoWrites(text);
    expectToFit(within(entry));
    expectToFit(within(student("a", { notes: Array(9).fill(entry.notes[0]) })));
  }
});
