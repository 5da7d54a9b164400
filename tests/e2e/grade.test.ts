import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { starterFiles } from "../../grader/course/starter-folder.js";
import { loadAssignment } from "../../grader/engine/load-assignment.js";
import { gradekit, KIT, OUTSIDE_CI } from "../support/cli.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";
import { edited, PLAIN } from "../support/submissions.js";

test("grade --json prints one result and nothing else, from any folder", async () => {
  const cwd = scratchFolder({ "mine.ts": `${PLAIN}console.log("noise");` });
  const { stdout, stderr, exitCode } = await gradekit(["grade", "guess-the-word", "mine.ts", "--json"], { cwd });
  expect({ stderr, exitCode }).toEqual({ stderr: "", exitCode: 0 });
  expect(JSON.parse(stdout)).toMatchObject({ assignment: "guess-the-word", score: 100, maxScore: 100 });
  expect(JSON.parse(stdout).helpers).toContainEqual({ name: "isWordGuessed", used: true });
});

test("less than full marks exits with 1, without colour in a pipe, and can be saved", async () => {
  const cwd = scratchFolder({ "guess-the-word.ts": edited(PLAIN, ['<= "z"', '< "z"']) });
  const { stdout, exitCode } = await gradekit(
    ["grade", "guess-the-word", ".", "--result", "out/r.json", "--junit", "out/r.xml"],
    { cwd },
  );
  expect(exitCode).toBe(1);
  expect(stdout).toContain('isValidGuess("z")');
  expect(stdout).not.toContain("\u001b");
  expect(JSON.parse(readFileSync(join(cwd, "out/r.json"), "utf8")).score).toBe(99);
  expect(readFileSync(join(cwd, "out/r.xml"), "utf8")).toContain("<failure");
});

test("source past the limit on size gives a result without a mark, and exit status 2", async () => {
  const cwd = scratchFolder({ "guess-the-word.ts": "a;".repeat(150_000) });
  const { stdout, exitCode } = await gradekit(["grade", "guess-the-word", ".", "--json"], { cwd });
  expect(exitCode).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({ score: null, reason: expect.stringContaining("is too long") });
});

test.for([
  [["grade", "guess-the-wrod", "."], /no assignment "guess-the-wrod".*Did you mean guess-the-word\?/],
  [["grade", "guess-the-word", "nowhere"], /no file or folder nowhere/],
  [["grade", "guess-the-word", "."], /Looked for guess-the-word.ts in \., and found GuessTheWord.java/],
  [["grade", "guess-the-word"], /missing required argument/],
  [["play", "guess-the-word", "--seed", "1.5"], /must be a whole number/],
])("%j gets one line and exit status 2", async ([args, message]) => {
  const { stdout, stderr, exitCode } = await gradekit(args, { cwd: scratchFolder({ "GuessTheWord.java": "" }) });
  expect({ stdout, exitCode, lines: stderr.split("\n").length }).toEqual({ stdout: "", exitCode: 2, lines: 1 });
  expect(stderr).toMatch(message);
});

test("--version works, and the help of every command has examples", async () => {
  expect((await gradekit(["--version"])).stdout).toBe(
    JSON.parse(readFileSync(join(KIT, "package.json"), "utf8")).version,
  );
  const help = (await gradekit(["--help"])).stdout;
  const commands = [...help.split("Commands:")[1].matchAll(/^ {2}(?!help|gradekit)([a-z-]+) /gm)].map(
    ([, name]) => name,
  );
  expect(commands).toEqual(expect.arrayContaining(["grade", "batch", "merge", "handout", "verify", "new", "play"]));
  for (const command of commands)
    expect((await gradekit([command, "--help"])).stdout).toContain(`  gradekit ${command} `);
});

test("npm test in a starter's folder gives its feedback", async () => {
  const cwd = scratchFolder(starterFiles(await loadAssignment("guess-the-word")));
  symlinkSync(join(KIT, "bin"), join(cwd, "bin"), "junction");
  const npmTest = () =>
    execa("npm", ["test"], { cwd: join(cwd, "starter/guess-the-word"), reject: false, env: OUTSIDE_CI });
  expect(await npmTest()).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("isValidGuess is not written yet"),
  });
  writeFiles(cwd, { "starter/guess-the-word/guess-the-word.ts": PLAIN });
  expect(await npmTest()).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("100 of 100") });
});
