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
  commonMistakes(entries).map(({ title, cases }) => [title, cases.map(({ entry }) => entry.id).join("")]);

test("puts the commonest first, and keeps a known mistake apart from other failures of its check", () => {
  const entries = [
    student("a", { shout: WRONG_ANSWER }),
    ...["b", "c"].map((id) => student(id, { shout: KNOWN_MISTAKE })),
    student("d"),
  ];
  expect(tally(entries)).toEqual([
    ["shout: A blank before the mark", "bc"],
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

test("two students share a mistake only in the same part, with the same cause, failing in the same way", () => {
  const caused = (id, actual = '"hi !"') => ({
    ...WRONG_ANSWER,
    cause: { id, title: `A ${id}` },
    comparison: { ...WRONG_ANSWER.comparison, actual },
  });
  const entries = [
    ...["a", "b", "c"].map((id) => student(id, { shout: caused("wrong operator") })),
    student("d", { quiz: caused("wrong operator") }),
    student("e", { shout: caused("wrong bound") }),
    student("f", { shout: caused("wrong operator", '"HI"') }),
  ];
  entries[2].parts[0].checks[1].id = "shout/another-check";
  expect(tally(entries)).toEqual([
    ["shout: A wrong operator (kind 1)", "ab"],
    ["shout: A wrong operator (kind 2)", "c"],
    ["quiz: A wrong operator", "d"],
    ["shout: A wrong bound", "e"],
    ['shout: A wrong operator (gives "HI")', "f"],
  ]);
});

test("a function that is not written is no mistake of somebody who left out another", () => {
  const unwritten = { kind: "not-written" };
  expect(tally([student("a", { shout: unwritten }), student("b", { quiz: unwritten })])).toEqual([
    ["shout is left unwritten", "a"],
    ["quiz is left unwritten", "b"],
  ]);
});

test("syntax errors in two parts are two mistakes, each with its own checks", () => {
  const entries = [
    student("a", { shout: { ...SYNTAX_ERROR, location: { file: "echo.ts", line: 1 } }, quiz: SYNTAX_ERROR }),
  ];
  expect(tally(entries)).toEqual([
    ["shout: A syntax error", "a"],
    ["quiz: A syntax error", "a"],
  ]);
  const checks = commonMistakes(entries).map(({ example }) => example.problem.checks.map(({ id }) => id));
  expect(checks).toEqual([["shout/is-right"], ["quiz/is-right"]]);
});

test("the example is the clearest case, and has that student's checks alone", () => {
  const found = { ...KNOWN_MISTAKE, excerpt: { text: "x", start: 0, length: 1 } };
  const entries = [
    student("a", { shout: KNOWN_MISTAKE }),
    student("b", { shout: found, quiz: SYNTAX_ERROR }),
    student("c", { shout: found }),
  ];
  const { entry, problem } = commonMistakes(entries)[0].example;
  expect([entry.id, problem.failure, problem.checks.map(({ id }) => id)]).toEqual(["c", found, ["shout/is-right"]]);
});

test("what was left unwritten comes after every mistake", () => {
  const unwritten = ["a", "b"].map((id) => student(id, { quiz: { kind: "not-written" } }));
  expect(tally([...unwritten, student("c", { shout: KNOWN_MISTAKE })])).toEqual([
    ["shout: A blank before the mark", "c"],
    ["quiz is left unwritten", "ab"],
  ]);
});
