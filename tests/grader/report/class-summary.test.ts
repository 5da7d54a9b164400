import { expect, test } from "vitest";
import { lmsOf } from "../../../grader/lms/list.js";
import { renderClassSummary } from "../../../grader/report/class-summary.js";
import { entryFailing, entryNotGraded, resultsOf } from "../../support/marks.js";
import { inConflict, unmarked, withEverything } from "../../support/report-class.js";

function summary(entries, results = {}, outcome = {}) {
  const lms = lmsOf(results.platform);
  const text = renderClassSummary({
    folder: "marks",
    results: resultsOf(entries, results),
    lms,
    notices: [],
    ...outcome,
  });
  return text.replaceAll("\\", "/");
}

const unwrapped = (text) => text.replace(/\s+/g, " ");

test("a small class is shown mark by mark", () => {
  const text = summary([entryFailing("ann"), entryFailing("bob", ["play/wins"]), entryNotGraded("cy")]);
  expect(text).toContain("sums: 2 of 3 graded, from folders\nMedian 24 of 30, lowest 18, 1 with full marks");
  expect(text).toContain("      30  ann\n      18  bob\n    none  cy");
  expect(text).toContain("Needs a look (1)\n  - cy: Not graded: No file was found.");
  expect(unwrapped(text)).toContain("add --roster");
});

test("with a roster it lists both sides, and says where each file goes", () => {
  const roster = {
    column: "Sums (7)",
    maximum: 20,
    filled: 1,
    withoutWork: ["Dee Invented"],
    changedMarks: [{ id: "ann", from: "12", to: "30" }],
  };
  const entries = [entryFailing("ann"), entryFailing("bob", [], { unmatched: "No row has this id." })];
  const text = unwrapped(summary(entries, { platform: "canvas", roster }, { hasReturnZip: true }));
  for (const part of [
    "Dee Invented",
    "ann: 12 -> 30",
    "bob: Not in upload.csv",
    "marks/upload.csv (1 mark) with Canvas",
    'the column "Sums (7)", with the marks scaled from 30 points to 20',
    "Feedback to send by hand, from marks/feedback (2) - ann: Canvas returns",
    "marks/feedback.zip",
  ]) {
    expect(text).toContain(part);
  }
});

test("an upload that Canvas would skip is not recommended", () => {
  const roster = { column: "Sums Final Score (7)", maximum: 20, filled: 1, withoutWork: [], changedMarks: [] };
  const { advice } = lmsOf("canvas").rosterFormat.skipsColumn(roster.column);
  const text = summary([entryFailing("ann")], { roster }, { whyNotUpload: advice });
  expect(unwrapped(text)).toContain("Do not upload marks/upload.csv yet: Canvas would skip its marks.");
});

test("a large class stays short and narrow", () => {
  const lines = summary(Array.from({ length: 500 }, (_, at) => entryNotGraded(`s${at}`))).split("\n");
  expect(lines).toContain("  and 485 more, in marks/report.html");
  expect(lines.length).toBeLessThan(35);
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(80);
});

test("a regrade says what changed, or that nothing did", () => {
  const changes = [{ id: "ann", from: 18, to: 30, causes: ["play/wins now passes"] }];
  expect(summary([], {}, { changes })).toContain("ann: 18 -> 30; play/wins now passes");
  expect(summary([], {}, { changes: [] })).toContain("No mark has changed");
});

test("a name is no command to a terminal or a CI runner", () => {
  const name = `\x1b[2J\n::error::x ##[error]y ${":::stop ".repeat(30)}`;
  const text = summary([entryFailing(name, [], { name: "x", doubts: [name] })], { warnings: [name] });
  for (const command of ["\x1b", "::", "##["]) expect(text).not.toContain(command);
});

test("the wrong roster is said first, and once", () => {
  const mismatch = "It is another assignment's.";
  const roster = { mismatch, filled: 0, withoutWork: ["Ann Invented"], changedMarks: [] };
  const text = summary([entryFailing("ann", [], { unmatched: "No row." })], { roster, warnings: [mismatch] });
  expect(text.split("\n\n")[1]).toBe(mismatch);
  expect(text).not.toMatch(/Warnings|No row|Ann Invented/);
});

test("new work under an override is not cut off a long list", () => {
  const others = Array.from({ length: 50 }, (_, at) => entryNotGraded(`s${at}`));
  const zed = entryFailing("zed", [], { decisions: [{ target: "play", writtenFor: "old" }] });
  expect(summary([...others, zed])).toContain("Needs a look (51)\n  - zed: Different work");
});

test("tells final marks from pending ones, and counts each kind of change", () => {
  const text = summary([withEverything("a"), inConflict("b")], { maxScore: 50 });
  expect(text).toContain("2 of 2 graded, from folders\nMedian 59 of 50, lowest 59, 1 with full marks, in 1 final mark");
  expect(text).toContain("      59  a, automatic mark 70, 2 days late\n pending  b, automatic mark 100");
  expect(text).toContain("\n\nBonus points apply to 1 student.\nLate penalties apply to 1 student.");
  expect(text).toContain("no final mark yet (1)\n  - b: Markers disagree");
});

test("stays short when 1,000 marks are pending", () => {
  const text = summary(Array.from({ length: 1000 }, (_, at) => unmarked(`s${at}`)));
  expect(unwrapped(text)).toContain("marked by hand. 1000 students: s0, s1, s2, s3, s4 and 995 more.");
  expect(unwrapped(text)).toContain("To mark by hand: gradekit review marks");
  expect(text.split("\n").length).toBeLessThan(25);
});
