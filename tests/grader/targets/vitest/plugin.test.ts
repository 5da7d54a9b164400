import { expect, test } from "vitest";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { gapsIn } from "../../../../grader/verify/native/gaps.js";
import { runNatively } from "../../../../grader/verify/native/run.js";
import { loadCourse, SYSTEMS, totalsCourse } from "../../../support/javascript-course.js";
import { scratchFolder } from "../../../support/scratch.js";
import { RIGHT, SHOW } from "../../engine/node/scripts.js";

/** A solution imports what it needs. Under plain vitest, `require` gives Node's own. */
const SCRIPTS = Object.values(RIGHT).filter((script) => !/\brequire\b/.test(script));

const SOLUTION = `import { appendFileSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline/promises";
const reader = createInterface({ input: process.stdin, output: process.stdout });
export async function note(): Promise<string> {
  appendFileSync(resolve("notes.txt"), await reader.question("Note?"));
  reader.close();
  return readFileSync("notes.txt", "utf8");
}`;

const SPEC = `import { converse, disk } from "gradekit";
import { beforeEach, describe, expect, test } from "vitest";
import * as student from "../../solution/task/task.js";
beforeEach(() => disk.write("other/extra.txt", ""));
describe("note", () => {
  test.for(["a", "b"])("should add %s", async (line) => {
    const talk = await converse(student.note, { input: [line] });
    expect([talk.turn(0).shown, talk.returned, disk.read("./notes.txt")]).toEqual(["Note?", "old " + line, "old " + line]);
    expect(disk.list()).toEqual(["notes.txt", "other/extra.txt"]);
  });
});
describe.each(${JSON.stringify(SCRIPTS.map((_, at) => `script${at}`))})("%s", (name) => {
  test("should run afresh each time", async () => {
    const run = (...input: string[]) => converse(name + ".ts", { input, endsInput: input.length === 3 });
    expect((await run("84.50")).hasEnded).toBe(false);
    expect((await run("84.50", "18", "3")).turn(3).shown).toBe("Tip 15.21, total 99.71, each 33.24\\n");
    expect((await run("84.50", "18", "0")).turn(3).shown).toBe("Somebody has to pay.\\n");
  });
});`;

test("under plain vitest scripts run afresh, with a check's input and disk, and coverage sees them", async () => {
  const parts = SCRIPTS.map((_, at) => ({ id: `script${at}`, file: `script${at}.ts`, script: true, points: 1 }));
  const definition = { title: "Task", data: ["notes.txt"], parts: [{ id: "note", points: 1 }, ...parts] };
  const from = scratchFolder({
    "assignments/task/assignment.ts": `export default ${JSON.stringify(definition)};`,
    "assignments/task/notes.txt": "old ",
    "solution/task/task.ts": SOLUTION,
    "tests/task/public.spec.ts": SPEC,
    ...Object.fromEntries(SCRIPTS.map((script, at) => [`solution/task/script${at}.ts`, script + SHOW])),
    ...Object.fromEntries(SCRIPTS.map((_, at) => [`assignments/task/starter/script${at}.ts`, ""])),
  });
  const { tests, broken, coverage } = await runNatively(await loadAssignment("task", { from }));
  expect([broken, tests.filter(({ failure }) => failure)]).toEqual([[], []]);
  expect(tests).toHaveLength(SCRIPTS.length + 2);
  expect(gapsIn(coverage["solution/task/script0.ts"])).toEqual([]);
});

test.for(Object.entries(SYSTEMS))("plain vitest runs and measures JavaScript in %s", async ([name, system]) => {
  // An undeclared variable and a data file, as Node allows them in CommonJS.
  const asInNode = system.solution.replace("let sum = 0", 'sum = require("./start.json")');
  const course = totalsCourse(
    { ...system, ...(name === "CommonJS" && { solution: asInNode }) },
    'data: ["start.json"],',
  );
  const { tests, broken, coverage } = await runNatively(
    await loadCourse({ ...course, "assignments/task/start.json": "0" }),
  );
  expect([broken, tests.map(({ failure }) => failure)]).toEqual([[], [undefined, undefined, undefined, undefined]]);
  expect(gapsIn(coverage["solution/task/task.js"])).toEqual([]);
});
