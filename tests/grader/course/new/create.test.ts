import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { assignmentsIn } from "../../../../grader/course/find-course.js";
import { createAssignment } from "../../../../grader/course/new/create.js";
import { writeStarter } from "../../../../grader/course/starter-folder.js";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { PART_KINDS } from "../../../../grader/engine/mark/kinds/definitions.js";
import { starterOf } from "../../../../grader/model/assignment.js";
import { gradekit } from "../../../support/cli.js";
import { scratchFolder } from "../../../support/scratch.js";
import { edited, gradeEach } from "../../../support/submissions.js";

const STARTER = "starter/tally/tally.ts";
const SOLUTION = "solution/tally/tally.ts";
const read = (course, file) => readFileSync(join(course, file), "utf8");
const change = (course, file, ...edits) => writeFileSync(join(course, file), edited(read(course, file), ...edits));

async function courseWith(id, files) {
  const course = scratchFolder(files);
  await createAssignment(id, course, PART_KINDS);
  return course;
}

async function scoresIn(course, id) {
  const assignment = await loadAssignment(id, { from: course });
  const results = await gradeEach([assignment.solution, starterOf(assignment)], assignment, {
    skipTypes: true,
  });
  return results.map(({ score, maxScore }) => `${score} of ${maxScore}`);
}

describe("new", () => {
  test("starts a course whose solution gets full marks, and whose starter gets none", async () => {
    const course = await courseWith("tally");
    expect(await scoresIn(course, "tally")).toEqual(["100 of 100", "0 of 100"]);
    expect(read(course, STARTER)).toContain("Not written yet");
  });

  test.for(assignmentsIn("."))("starts from the built-in %s under another id", async (builtIn) => {
    const course = scratchFolder();
    await createAssignment("mine", course, PART_KINDS, builtIn);
    expect(await scoresIn(course, "mine")).toEqual(["100 of 100", "0 of 100"]);
    expect(read(course, "assignments/mine/handout.md")).not.toContain(`\`${builtIn}.ts`);
  });

  test("writes nothing from a built-in that is not there, or under the name of one of its files", async () => {
    const course = scratchFolder();
    await expect(createAssignment("mine", course, PART_KINDS, "tips")).rejects.toThrow(/no built-in .* tip-split/);
    await expect(createAssignment("words", course, PART_KINDS, "guess-the-word")).rejects.toThrow(
      "has a file words.ts",
    );
    expect(readdirSync(course)).toEqual([]);
  });

  test("lets npm install the kit from git, by hand and in each workflow", async () => {
    const course = await courseWith("tally");
    expect(read(course, ".npmrc")).toMatch(/^allow-git=all$/m);
    const workflows = readdirSync(join(course, ".github/workflows")).map((name) => `.github/workflows/${name}`);
    const installs = workflows.flatMap((file) => read(course, file).match(/run: npm ci.*/g));
    expect(installs).toEqual(Array(3).fill(expect.stringContaining("--allow-git=all")));
  });

  test("says to install the kit only where it is not installed", async () => {
    const printedIn = async (files) => (await gradekit(["new", "tally"], { cwd: scratchFolder(files) })).stdout;
    expect(await printedIn({})).toContain("npm install --allow-git=all");
    expect(await printedIn({ "node_modules/gradekit/package.json": "{}" })).not.toContain("npm install");
  });

  test("adds to the course around the folder that it is run in", async () => {
    const course = await courseWith("tally");
    await createAssignment("abacus", join(course, "tests"), PART_KINDS);
    expect(readdirSync(join(course, "assignments")).sort()).toEqual(["abacus", "tally"]);
  });

  test("keeps the files that a folder has already", async () => {
    const files = { "package.json": '{ "name": "mine" }', "tsconfig.json": "{}" };
    const course = await courseWith("tally", files);
    for (const [file, text] of Object.entries(files)) expect(read(course, file)).toBe(text);
  });

  test.for(["assignments", "solution", "starter", "tests"])("writes nothing when %s has that id", async (top) => {
    const course = scratchFolder({ [`${top}/tally/notes.txt`]: "mine" });
    await expect(createAssignment("tally", course, PART_KINDS)).rejects.toThrow(`${top}/tally exists already`);
    expect(readdirSync(course, { recursive: true })).toHaveLength(3);
  });

  test.for(["../up", "My Task", "main", "nul", ""])("refuses the id '%s'", async (id) => {
    const course = scratchFolder();
    await expect(createAssignment(id, course, PART_KINDS)).rejects.toThrow(/Choose another id|Use lower-case letters/);
    expect(readdirSync(course)).toEqual([]);
  });

  test("copies a built-in assignment, whose points, limits and words can then be changed", async () => {
    const course = await courseWith("guess-the-word");
    const limits = "limits: { steps: 5_000_000, memoryMegabytes: 32, outputCharacters: 5_000 },";
    const folder = "assignments/guess-the-word";
    change(course, `${folder}/assignment.ts`, ["points: 30", "points: 42.5"], ["parts:", `${limits} parts:`]);
    change(course, `${folder}/words.ts`, [/(WORDS[^=]*=)[^;]+;/, '$1 ["one", "lives", "welcome"];']);
    expect(await scoresIn(course, "guess-the-word")).toEqual(["112.5 of 112.5", "0 of 112.5"]);
  });
});

describe("starter", () => {
  const recut = async (course) => writeStarter(await loadAssignment("tally", { from: course }), false);
  const FILLED_IN = ['throw new Error("Not written yet");', "return 0;"];

  test("follows the solution while nobody has typed into it", async () => {
    const course = await courseWith("tally");
    const given = "export function given(): number {\n  return 1;\n}\n";
    change(course, SOLUTION, (source) => source + given);
    await recut(course);
    change(course, SOLUTION, ["Adds up", "Sums"], [/\bnumbers: number\[\]\)/, "numbers: readonly number[])"]);
    await recut(course);
    expect(read(course, STARTER)).toMatch(/Sums.*readonly.*return 1;/s);
  });

  test.for([
    ["a function filled in", FILLED_IN],
    ["a helper of their own", (source) => `${source}function mine() {}\n`],
    ["an exported helper of their own", (source) => `${source}export function mine() { return 7; }\n`],
    ["a half-typed line", (source) => `${source}const x =`],
  ])("does not replace %s", async ([, edit]) => {
    const course = await courseWith("tally");
    change(course, STARTER, edit);
    const work = read(course, STARTER);
    await expect(recut(course)).rejects.toThrow(`${STARTER} holds someone's work`);
    expect(read(course, STARTER)).toBe(work);
  });

  test("replaces work only with --force", async () => {
    const cwd = await courseWith("tally");
    const fresh = read(cwd, STARTER);
    change(cwd, STARTER, FILLED_IN);
    const refused = await gradekit(["starter", "tally"], { cwd });
    expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("--force") });
    expect((await gradekit(["starter", "tally", "--force"], { cwd })).exitCode).toBe(0);
    expect(read(cwd, STARTER)).toBe(fresh);
  });
});
