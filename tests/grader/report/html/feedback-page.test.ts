import { expect, test } from "vitest";
import { adjust } from "../../../../grader/class/adjustments/adjust.js";
import { asStudentsSee } from "../../../../grader/model/conceal.js";
import { renderFeedbackPage } from "../../../../grader/report/html/feedback-page.js";
import { renderResult } from "../../../../grader/report/terminal.js";
import { entryFailing, resultsOf } from "../../../support/marks.js";
import {
  classOf,
  inConflict,
  SUBMISSION,
  SYNTAX_ERROR,
  student,
  textOf,
  ungraded,
  unmarked,
  WRONG_ANSWER,
  WRONG_TURN,
  withEverything,
  withStyle,
  withTotal,
  withWaiver,
} from "../../../support/report-class.js";

const pageOf = (entry, submission = SUBMISSION) => renderFeedbackPage(entry, classOf([entry]), submission);
const read = (entry, submission) => textOf(pageOf(entry, submission));

test("gives the mark and the parts, then the first cause first", () => {
  expect(read(student("a", { name: "Ada Verrow", shout: WRONG_ANSWER, quiz: SYNTAX_ERROR }))).toMatch(
    /Feedback for Ada Verrow Echo 20 of 100 shout 10 \/ 40 quiz 10 \/ 60 .*1 A bracket is missing .*2 shout should end/,
  );
});

test("puts problems and notes under their lines, in whichever file, with the main file first", () => {
  const notes = [{ kind: "type-error", message: "A number is not a string.", location: { file: "a.ts", line: 1 } }];
  const files = { "a.ts": "let x: string = 1;\nx;", ...SUBMISSION.files };
  const text = read(student("a", { shout: WRONG_ANSWER, notes }), { main: "echo.ts", files });
  expect(text).toContain(
    'return word + " !"; 1. shout should end with a mark Somewhere in the code that starts at this line. What stands before the mark? }',
  );
  expect(text).toMatch(/Your code echo\.ts .* a\.ts let x: string = 1; Type error\. A number is not a string\. x;/);
});

test.for([
  { file: "echo.ts", line: 999 },
  { file: "constructor", line: 1 },
])("keeps a problem at %j, with no link that leads nowhere", (location) => {
  const page = pageOf(student("a", { shout: { ...WRONG_ANSWER, location } }));
  expect(page).toContain("What stands before the mark?");
  for (const [, id] of page.matchAll(/href="#([^"]+)"/g)) expect(page).toContain(`id="${id}"`);
});

test("does not list a syntax error that cost marks among the notes that cost none", () => {
  const notes = [8, 4].map((line) => ({
    kind: "syntax-error",
    message: `Stray ${line}`,
    location: { file: "echo.ts", line },
  }));
  const text = read(student("a", { quiz: SYNTAX_ERROR, notes }));
  expect(text).toContain("Stray 4");
  expect(text).not.toContain("Stray 8");
});

test("holds nothing of other students, and none of the teacher's doubts", () => {
  const entry = student("a", { shout: WRONG_ANSWER });
  const roster = { filled: 1, withoutWork: ["Cy Dunmarrow"], changedMarks: [] };
  const doubted = { ...entry, doubts: ["Which file?"], unmatched: "No such row.", late: true };
  const results = classOf([doubted, student("b")], { warnings: ["Bea's file is odd."], roster });
  expect(renderFeedbackPage(doubted, results, SUBMISSION)).toBe(pageOf(entry));
});

test("shows a waiver beside the automatic mark, and its problem last", () => {
  const text = read(withWaiver(student("a", { shout: WRONG_ANSWER, quiz: WRONG_TURN })));
  expect(text).toContain("50 of 100 automatic: 20 shout 40 / 40 automatic: 10");
  expect(text).toContain('Waived "shout is right", from 0 to 30: The handout was unclear.');
  expect(text).toMatch(/1 quiz should show .*2 shout should end with a mark .*echo\.ts, line 2 · waived/);
});

test("shows what an override adds to the parts, so that they add up", () => {
  expect(read(withTotal(student("a"), 95))).toContain(
    "95 of 100 automatic: 100 shout 40 / 40 quiz 60 / 60 Sum of the parts 100 Teacher's change to the total -5 Total 95 / 100",
  );
});

test("congratulates only when every check passed", () => {
  expect(read(student("a"))).toContain("Every check passed");
  expect(read(withTotal(ungraded("a"), 100))).not.toContain("Every check passed");
});

test("says why work was not graded, and that this is no 0", () => {
  const text = textOf(renderFeedbackPage(ungraded("a"), classOf([])));
  expect(text).toMatch(/Not graded .*only essay\.docx\. This is not a mark of 0/);
  expect(text).not.toContain("Your code");
});

test("a waived check neither leads nor counts in what to fix", () => {
  const entry = withWaiver(student("a", { shout: WRONG_ANSWER }));
  expect(read(entry)).not.toContain("What to fix");
  const failure = { ...WRONG_ANSWER, headline: "shout should be loud" };
  entry.parts[0].checks.push({ id: "shout/is-loud", title: "is loud", points: 4, passed: false, failure });
  expect(read(entry)).toContain(
    "What to fix 1 shout should be loud Somewhere in the code that starts at echo.ts, line 2 · worth 4 points in shout",
  );
});

test("a mark for work on paper comes with the teacher's reason alone", () => {
  const text = read(withTotal(ungraded("a", { reason: "Nothing was handed in." }), 60));
  expect(text).toContain("Shown in the lab");
  expect(text).not.toContain("Nothing was handed in");
});

test.for([
  ["wrong-answer", true],
  ["constant", false],
  ["not-written", false],
])("the page and the terminal agree on counting the other checks that fail as %s", ([kind, isCounted]) => {
  const entry = entryFailing("ann", ["add/small", "add/large"]);
  for (const check of entry.parts[0].checks) check.failure = { kind, headline: "add is wrong", calls: ["add(1)"] };
  const texts = [renderFeedbackPage(entry, resultsOf([entry])), renderResult(entry, { colour: false })];
  expect(texts.map((text) => text.includes("1 more check fails"))).toEqual([isCounted, isCounted]);
});

const overridden = (entry, target, mark) => adjust(entry, [{ student: entry.id, target, mark, reason: "Why" }]);

test.for([
  ["shout", 38, "the teacher has changed the mark for shout"],
  ["total", 90, "the teacher has set the total"],
])("a problem is worth no points once %s is overridden", ([target, mark, said]) => {
  const entry = overridden(student("a", { shout: WRONG_ANSWER }), target, mark);
  for (const hidesInputs of [undefined, true]) {
    const text = read(asStudentsSee(entry, { hidesInputs }));
    expect(text).toContain(said);
    expect(text).not.toContain("worth");
  }
});

test("a problem keeps its worth under a penalty, or an override of another part", () => {
  const entry = student("a", { shout: WRONG_ANSWER });
  expect(read(overridden(entry, "total", { by: -5 }))).toContain("worth 30 points in shout");
  expect(read(overridden(entry, "quiz", 50))).toContain("worth 30 points in shout");
});

test("there is no praise under a penalty, with marks lost by hand, or while the mark is pending", () => {
  const entries = [
    overridden(student("a"), "total", 0),
    overridden(student("a"), "quiz", { by: -1 }),
    withStyle(student("a"), { text: "Untidy", points: -1 }),
    inConflict("a"),
  ];
  for (const entry of entries) expect(read(entry)).not.toContain("Well done");
  expect(read(withStyle(student("a"), { text: "Tidy", points: 0 }))).toContain("Well done");
});

test("leads from the parts to the mark, with the reason for each step", () => {
  const text = read(withEverything("a"));
  expect(text).toContain(
    "59 of 110 before changes: 78 Handed in 2026-11-02 19:00, 2 days late. The best attempt counts.",
  );
  expect(text).toContain(
    "style 8 / 10 Unclear names (-2) Sum of the parts 78 Bonus +3 Late penalty -22 Total 59 / 110",
  );
  expect(text).toContain(
    "by +3, from 78 to 81: Helped in the lab. A late penalty changed the total by -22, from 81 to 59",
  );
});

test("says where a penalty or a rubric would have gone below 0", () => {
  expect(read(overridden(student("a", { quiz: WRONG_TURN }), "total", { by: -80 }))).toContain(
    "by -50, from 50 to 0 (not by -80, since it can go no lower): Why.",
  );
  const cut = "stays between 0 and 10";
  expect(read(withStyle(student("a"), { text: "Unreadable", points: -12 }))).toContain(cut);
  expect(read(withStyle(student("a"), { text: "Unreadable", points: -10 }))).not.toContain(cut);
});

test("puts general comments first, others beside their line, and an outdated one with its old code alone", () => {
  const [top, code] = read(withEverything("a")).split("Your code");
  expect(top).toMatch(/marker Tidy work\. .* line 7 · written on code that has changed since let x; What is x\?/);
  expect(code).toContain('return word + " !"; Your marker Why the space?');
  expect(code).not.toContain("What is x?");
});

test.for([unmarked("a"), inConflict("a")])("a pending mark is not final, and the page does not say why", (entry) => {
  const text = read(entry);
  expect(text).toMatch(/Echo Not final Your mark is not final yet.* shout 40 \/ 40/);
  expect(text).not.toMatch(/by hand|Ana|could not be graded|100 of|null/);
});
