import { expect, test } from "vitest";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { problemsOf } from "../../../../grader/model/problems.js";
import { fixingEarnsNothing } from "../../../../grader/verify/claims/marks.js";
import { loadTask, scoresOf } from "../../../support/own-course.js";
import { edited, gradeEach, PLAIN } from "../../../support/submissions.js";

const SLIPS = [
  ["new Scanner()", "new Scaner()"],
  ["secret.length", "secret.lenght"],
  ["let lives", "const lives"],
  ["(!hit)", "(!hti)"],
];
const TWO_LIVES = ["lives--", "lives -= 2"];
const scoreOf = async (...edits) => (await gradeEach([edited(PLAIN, ...edits)]))[0].score;

test("up to three slips in a part cost a quarter together, and each is told with its line", async () => {
  const [result] = await gradeEach([edited(PLAIN, ...SLIPS.slice(0, 3))]);
  expect(result.score).toBe(92.5);
  expect(
    problemsOf(result)
      .map(({ failure }) => failure.location.line)
      .sort(),
  ).toEqual([42, 46, 59]);
  expect(result.parts[5].checks.reduce((sum, { points }) => sum + points, 0)).toBeCloseTo(30);
});

test("a fourth leaves the part as it stands", async () => {
  expect(await scoreOf(...SLIPS)).toBe(70);
});

test("a slip beside a wrong rule earns three quarters of what the wrong rule leaves", async () => {
  expect(await scoreOf(SLIPS[0], TWO_LIVES)).toBeCloseTo(70 + 0.75 * ((await scoreOf(TWO_LIVES)) - 70), 1);
});

test("a slip never leaves less than the code earns as it stands", async () => {
  expect(await scoreOf([/was ..secret/, "was $" + "{secrte"])).toBeGreaterThan(92.5);
});

test("a slip fails in a handout, where its line is told all the same", async () => {
  const handout = { ...(await loadAssignment("guess-the-word", { publicOnly: true })), solution: undefined };
  const [result] = await gradeEach([edited(PLAIN, SLIPS[0])], handout);
  expect([result.parts[5].score, problemsOf(result)[0].failure.location.line]).toEqual([0, 42]);
});

const TASK = {
  solution: "export function size(text: string): number { return text.length; }",
  spec: 'describe("size", () => test.for(["a", "abc"])("should count %s", (text) => expect(student.size(text)).toBe(text.length)));',
};
const MISSPELLED = TASK.solution.replace("length", "lenght");

test("slips earn three quarters, unless the definition gives another share", async () => {
  const scores = [];
  for (const setting of ["", "slipsEarn: 0.5,", "slipsEarn: 0,"]) {
    const assignment = await loadTask({ ...TASK, fields: `${setting} parts: [{ id: "size", points: 8 }]` });
    scores.push(...scoresOf((await gradeEach([MISSPELLED], assignment))[0]));
  }
  expect(scores).toEqual([6, 4, 0]);
});

test("a slip that the teacher put into the starter earns nothing until the student fixes it", async () => {
  const files = { "assignments/task/starter/task.ts": MISSPELLED };
  const assignment = await loadTask({ ...TASK, files, fields: 'slipsEarn: 0.75, parts: [{ id: "size", points: 8 }]' });
  expect(scoresOf((await gradeEach([`// My work\n${MISSPELLED}`], assignment))[0])).toEqual([0]);
});

test("verify shows up a fault that fixing earns marks for", async () => {
  const results = await gradeEach([edited(PLAIN, TWO_LIVES), edited(PLAIN, SLIPS[0])]);
  expect(fixingEarnsNothing({ id: "guess-the-word" }, results).flaws).toMatchObject([
    { place: "solution/guess-the-word/guess-the-word.ts:42" },
  ]);
});
