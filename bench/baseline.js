import { cpSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { measure } from "./measure.js";
import { ASSIGNMENT } from "./submissions.js";

const VITEST = resolve("node_modules/vitest/vitest.mjs");

/** Thirty tests of the five helpers: no games, no types, no sandbox and no feedback. */
const SPEC = `import { expect, test } from "vitest";
import * as student from "./${ASSIGNMENT}.js";
for (const letter of "abcdez") {
  test("valid", () => expect(student.isValidGuess(letter)).toBe(true));
  test("array", () => expect(student.generateArrayOfGuesses(letter)).toEqual([0]));
  test("update", () => expect(student.checkAndUpdate(letter, [0], letter)).toBe(true));
  test("display", () => expect(student.getWordToDisplay(letter, [1], "q")).toBe(letter));
  test("guessed", () => expect(student.isWordGuessed([1])).toBe(true));
}`;

/** Makes a project of each submission in a folder, as a teacher without gradekit would. */
export function bareProjects(folder) {
  const projects = readdirSync(folder).map((name) => join(folder, name));
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  return projects.map((project) => {
    cpSync(join("assignments", ASSIGNMENT, "words.ts"), join(project, "words.ts"));
    writeFileSync(join(project, "scanner.ts"), "export class Scanner {}");
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    writeFileSync(join(project, "small.spec.ts"), SPEC);
    return project;
  });
}

export function bareVitest(project) {
  return measure(process.execPath, [VITEST, "run"], { cwd: project, statuses: [0, 1] });
}

/** Wall time per submission, with one vitest running on each core. */
export async function bareSecondsEach(projects) {
  const waiting = [...projects];
  const start = performance.now();
  const keepBusy = async () => {
    while (waiting.length > 0) await bareVitest(waiting.pop());
  };
  await Promise.all(Array.from({ length: availableParallelism() }, keepBusy));
  return (performance.now() - start) / 1000 / projects.length;
}
