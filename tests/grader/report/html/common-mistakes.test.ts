import { expect, test } from "vitest";
import { commonMistakes } from "../../../../grader/report/html/common-mistakes.js";
import { KNOWN_MISTAKE, SYNTAX_ERROR, student, WRONG_ANSWER } from "../../../support/report-class.js";

const tally = (entries) =>
  commonMistakes(entries).map(({ title, students }) => [title, students.map(({ id }) => id).join("")]);

test("puts the commonest first, and keeps a known mistake apart from other failures of its check", () => {
  const entries = [
    student("a", { shout: WRONG_ANSWER }),
    ...["b", "c"].map((id) => student(id, { shout: KNOWN_MISTAKE })),
    student("d"),
  ];
  expect(tally(entries)).toEqual([
    ["A blank before the mark", "bc"],
    ["shout should end with a mark", "a"],
  ]);
});

test("joins crashes in one part, whatever their words and lines", () => {
  const crash = (line) => ({ kind: "crash", headline: `v${line} is not defined`, location: { file: "echo.ts", line } });
  const entries = [student("a", { shout: crash(1) }), student("b", { shout: crash(2), quiz: crash(9) })];
  expect(tally(entries)).toEqual([
    ["shout crashes", "ab"],
    ["quiz crashes", "b"],
  ]);
});

test("joins failures with one headline, whichever check came upon it first", () => {
  const entries = ["a", "b"].map((id) => student(id, { shout: WRONG_ANSWER }));
  entries[1].parts[0].checks[1].id = "shout/another-check";
  expect(tally(entries)).toEqual([["shout should end with a mark", "ab"]]);
});

test("counts a student once for syntax errors in two parts, and lists the checks of both", () => {
  const entries = [
    student("a", { shout: { ...SYNTAX_ERROR, location: { file: "echo.ts", line: 1 } }, quiz: SYNTAX_ERROR }),
  ];
  expect(tally(entries)).toEqual([["A syntax error", "a"]]);
  expect([...commonMistakes(entries)[0].checks]).toEqual(["shout/is-right", "quiz/is-right"]);
});
