import { expect, test } from "vitest";
import {
  averages,
  commonMistakes,
  distribution,
  marksOf,
  passRates,
  percent,
} from "../../../grader/report/statistics.js";
import {
  classOf,
  KNOWN_MISTAKE,
  SYNTAX_ERROR,
  student,
  ungraded,
  WRONG_ANSWER,
  withTotal,
  withWaiver,
} from "../../support/report-class.js";

test("work that was not graded has no mark, but 0 is one", () => {
  expect(marksOf([student("a"), ungraded("b"), withTotal(student("c"), 0), withTotal(ungraded("d"), 9)])).toEqual([
    0, 9, 100,
  ]);
});

test.for([
  [[], {}],
  [[10, 20, 90], { mean: 40, median: 20 }],
  [[0.1, 0.2], { mean: 0.1, median: 0.15 }],
  [[99.99, 100], { mean: 99.9, median: 99.99 }],
  [[99.99, 100, 100], { mean: 99.9, median: 100 }],
])("the averages of %j are %j", ([marks, expected]) => {
  expect(averages(marks)).toEqual(expected);
});

test("a band starts at its tenth of the maximum, and the last holds full marks alone", () => {
  const bands = distribution([0, 0.29, 0.3, 2.1, 2.99, 3, 3.5], 3);
  expect(bands.map(({ students }) => students)).toEqual([2, 1, 0, 0, 0, 0, 0, 1, 0, 1, 2]);
});

test("a pass rate counts graded work, with and without the teacher's decisions", () => {
  const wrong = student("b", { shout: WRONG_ANSWER });
  const [shout] = passRates(classOf([student("a"), wrong, withWaiver(wrong), withTotal(ungraded("d"), 50)]));
  expect(shout).toEqual({ part: "shout", passed: 2, passedAutomatically: 1, graded: 3 });
});

test("a percentage is 0 only for none and 100 only for all", () => {
  expect([0, 1, 667, 999, 1000].map((part) => percent(part, 1000))).toEqual([0, 1, 67, 99, 100]);
});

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

test("the example is the clearest case, and has that student's checks alone", () => {
  const found = { ...KNOWN_MISTAKE, excerpt: { text: "x", start: 0, length: 1 } };
  const entries = [
    student("a", { shout: KNOWN_MISTAKE }),
    student("b", { shout: found, quiz: SYNTAX_ERROR }),
    student("c", { shout: found }),
  ];
  entries[0].parts[0].checks[1].id = "shout/another-check";
  const [{ shownBy, example, checks }] = commonMistakes(entries);
  expect([shownBy.id, example, [...checks]]).toEqual(["c", found, ["shout/is-right"]]);
});

test("what was left unwritten comes after every mistake", () => {
  const unwritten = ["a", "b"].map((id) => student(id, { quiz: { kind: "not-written" } }));
  expect(tally([...unwritten, student("c", { shout: KNOWN_MISTAKE })])).toEqual([
    ["A blank before the mark", "c"],
    ["A function is left unwritten", "ab"],
  ]);
});
