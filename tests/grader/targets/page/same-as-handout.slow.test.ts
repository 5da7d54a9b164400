import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { starterOf } from "../../../../grader/model/assignment.js";
import { noteText } from "../../../../grader/model/problems.js";
import { notesToTell, problemsToTell, unmarkedTexts } from "../../../../grader/report/standing.js";
import { filesOf, loadAndProve } from "../../../../grader/targets/handout/files.js";
import { browserTest } from "../../../support/browser.js";
import { courseOf, SYSTEMS, totalsCourse } from "../../../support/javascript-course.js";
import { scratchFolder } from "../../../support/scratch.js";
import { studentIn } from "../../../support/student-page.js";
import { edited, gradeEach, PLAIN } from "../../../support/submissions.js";
import { damageStaysLocal, syntaxErrorsStayLocal } from "../../engine/fairness/cases/damage.js";

const test = browserTest();

/** Runs in the page, and keeps each result that its worker sends. */
function keepResults() {
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data: { answer } }) => {
        if (answer?.parts) window.lastResult = JSON.stringify(answer);
      });
    }
  };
}

const squeezed = (text) => text.replace(/\s+/g, "");

function wordsOf(result) {
  const ofProblems = problemsToTell(result).flatMap(({ failure }) => {
    const { headline, excerpt, cause, calls, comparison, conversation, explanation, hint } = failure;
    const evidence = [calls, comparison?.expected, comparison?.actual, conversation?.shown, conversation?.expected];
    return [headline, excerpt?.text, cause?.idea, ...evidence.flat(), explanation, hint];
  });
  return [...ofProblems, ...unmarkedTexts(result), ...notesToTell(result).map(noteText)].filter(Boolean);
}

/** Checks each piece of work in the page, and in Node with the files of a handout. Gives the scores. */
async function expectSame(open, id, works, course) {
  const handout = filesOf(await loadAndProve(id, { from: course }));
  const assignment = {
    ...JSON.parse(handout.get(".gradekit/assignment.json")),
    code: handout.get(".gradekit/checks.cjs"),
  };
  const submissions = works.map((files) => ({ main: assignment.mainFile, files }));
  const inHandout = await gradeEach(submissions, assignment);
  const student = await studentIn(open, id, { course });
  await student.tab.addInitScript(keepResults);
  await student.tab.reload();
  for (const [at, expected] of inHandout.entries()) {
    for (const [file, source] of Object.entries(works[at])) await student.write(source, file);
    expect.soft(await student.check()).toContain(expected.score === null ? "Not final" : `${expected.score} of `);
    const result = JSON.parse(await student.tab.evaluate(() => window.lastResult));
    expect.soft(result, Object.values(works[at])[0]).toEqual(JSON.parse(JSON.stringify(expected)));
    const shown = squeezed(await student.pane.innerText());
    expect.soft(wordsOf(expected).filter((words) => !shown.includes(squeezed(words)))).toEqual([]);
  }
  return inHandout.map(({ score }) => score);
}

test("a class's work gets the handout's results and words", { timeout: 600_000 }, async ({ open }) => {
  const ofClass = readdirSync("bench/class")
    .filter((name) => name.endsWith(".txt") && !name.includes("second-file"))
    .map((name) => readFileSync(`bench/class/${name}`, "utf8"));
  const damaged = [...damageStaysLocal, ...syntaxErrorsStayLocal.filter((_, at) => at % 3 === 0)].map(
    ([, , ...edits]) => edited(PLAIN, ...edits),
  );
  const works = [...ofClass, ...damaged].map((source) => ({ "guess-the-word.ts": source }));
  expect(new Set(await expectSame(open, "guess-the-word", works)).size).toBeGreaterThan(10);
});

test.for(readdirSync("solution"))("so do %s's starter and solution", async (id, { open }) => {
  const assignment = await loadAssignment(id);
  const [starter, solution] = await expectSame(open, id, [starterOf(assignment).files, assignment.solution.files]);
  expect([starter < 100, solution]).toEqual([true, 100]);
});

test("so does a teacher's own assignment in JavaScript, which can be run too", async ({ open }) => {
  const { solution } = SYSTEMS.CommonJS;
  const course = scratchFolder(totalsCourse(SYSTEMS.CommonJS));
  const works = [solution, edited(solution, ["sum +=", "sum ="])].map((source) => ({ "task.js": source }));
  expect((await expectSame(open, "task", works, course)).map((score) => score === 100)).toEqual([true, false]);
  const student = await studentIn(open, "task", { course });
  await student.write(solution);
  await student.press("Run");
  expect(await student.pane.innerText()).toContain("Total: 6");
});

test("so does one with node:assert and a demand of its own", async ({ open }) => {
  const solution = 'export function half(n) {\n  if (n < 0) throw new Error("negative");\n  return [n / 2];\n}\n';
  const demand =
    '{ title: "should not use switch", brokenBy: (code) => code.flatMap((node) => node.getDescendants()).find((node) => node.getKindName() === "SwitchStatement") }';
  const spec = `import assert from "node:assert/strict";
    import { half } from "../../solution/task/task.js";
    describe("half", () => {
      test("should halve 4", () => assert.deepEqual(half(4), [2]));
      test("should halve 6", () => assert.equal(half(6)[0], 3, "Half of 6 is 3"));
      test("should refuse -1", () => assert.throws(() => half(-1), /negative/));
    });`;
  const parts = `parts: [{ id: "half", points: 12, approach: { cost: 0.5, custom: [${demand}] } }]`;
  const course = scratchFolder(courseOf(parts, spec, { "solution/task/task.js": solution }));
  const edits = [
    ["n / 2", "n / 2"],
    ["n / 2", "n - 2"],
    ["n < 0", "false"],
    ["negative", "no"],
    ["return", "switch (n) {} return"],
  ];
  const works = edits.map((edit) => ({ "task.js": edited(solution, edit) }));
  expect(await expectSame(open, "task", works, course)).toEqual([12, 8, 8, 8, 6]);
});

test("so does one with spies, fake timers and promises", async ({ open }) => {
  const solution =
    'export function later(name) {\n  return new Promise((done) => setTimeout(() => done(console.log("Hi", name)), 500));\n}\n';
  const spec = `import { vi } from "vitest";
    import { later } from "../../solution/task/task.js";
    describe("later", () => {
      test("should greet", async () => {
        const log = vi.spyOn(console, "log");
        await later("Al");
        expect(log).toHaveBeenCalledWith("Hi", "Al");
      });
      test("should wait", () => {
        vi.useFakeTimers();
        const log = vi.spyOn(console, "log");
        later("Bo");
        vi.advanceTimersByTime(499);
        expect(log).not.toHaveBeenCalled();
      });
    });`;
  const course = scratchFolder(
    courseOf('parts: [{ id: "later", points: 2 }]', spec, { "solution/task/task.js": solution }),
  );
  const edits = [
    ["500", "500"],
    ["500", "50"],
    ["done(console", "(console"],
    ["name))", "nmae))"],
  ];
  const works = edits.map((edit) => ({ "task.js": edited(solution, edit) }));
  expect(await expectSame(open, "task", works, course)).toEqual([2, 1, 1, 1]);
});
