import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { sumOfPoints } from "../../grader/model/result.js";
import { gradekit, KIT } from "../support/cli.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";
import { hiddenInputsIn, inputsSeenIn, TELLTALE } from "../support/telltale.js";

const ID = "phrase-puzzle";
const FILE = `${ID}.ts`;
const SOLUTION = readFileSync(join(KIT, "solution", ID, FILE), "utf8");

describe.skipIf(process.platform === "win32")("the autograder, in Gradescope's layout", () => {
  let root: string;
  const run = (script) =>
    execa(join(root, script), {
      cwd: root,
      all: true,
      reject: false,
      env: { AUTOGRADER_ROOT: root, npm_config_prefer_offline: "true" },
    });

  beforeAll(async () => {
    root = mkdtempSync(join(tmpdir(), "gradekit autograder "));
    expect((await gradekit(["export", "gradescope", ID], { cwd: root })).exitCode).toBe(0);
    await execa("unzip", ["-q", `${ID}-autograder.zip`, "-d", "source"], { cwd: root });
    copyFileSync(join(root, "source/run_autograder"), join(root, "run_autograder"));
    expect((await run("source/setup.sh")).all).toContain("The autograder is ready");
  });

  afterAll(() => rmSync(root, { recursive: true, force: true }));

  async function submit(files) {
    rmSync(join(root, "submission"), { recursive: true, force: true });
    if (files) mkdirSync(join(root, "submission"));
    writeFiles(join(root, "submission"), files ?? {});
    writeFiles(root, { "results/results.json": '{ "score": 1, "output": "stale" }' });
    const { exitCode, all } = await run("run_autograder");
    const file = join(root, "results/results.json");
    return { exitCode, all, results: existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined };
  }

  test("a renamed solution in a folder gets full marks", async () => {
    const { exitCode, results } = await submit({ [`my work/${ID} (1).ts`]: SOLUTION });
    expect([exitCode, results.score]).toEqual([0, 100]);
    expect(results.output).toContain(`${ID} (1).ts`);
    expect(sumOfPoints(results.tests.map((test) => test.max_score))).toBe(100);
  });

  test("faulty work gets the mark that grade gives, and no hidden input shows early", async () => {
    const isSolved = "export function isSolved(key, puzzle) { return key === puzzle.join(''); }";
    const { results } = await submit({ [FILE]: TELLTALE + isSolved });
    const graded = JSON.parse((await gradekit(["grade", ID, join(root, "submission"), "--json"])).stdout);
    expect(graded.score).toBe(25);
    expect([results.score, sumOfPoints(results.tests.map((test) => test.score))]).toEqual([25, 25]);
    const atOnce = inputsSeenIn([results.output, results.tests.filter((test) => test.visibility === "visible")]);
    expect(hiddenInputsIn(graded)).not.toEqual([]);
    expect(hiddenInputsIn(graded).filter((input) => atOnce.has(input))).toEqual([]);
    expect([...inputsSeenIn(results)]).toEqual(expect.arrayContaining(hiddenInputsIn(graded)));
  });

  test("an upload without the file is told what was looked for", async () => {
    const { exitCode, results } = await submit({ "essay.pdf": "%PDF" });
    expect([exitCode, results.score]).toEqual([0, 0]);
    expect(results.output).toMatch(/Nothing was graded.*phrase-puzzle\.ts/);
  });

  test("a missing submission folder is not taken for an empty upload", async () => {
    expect(await submit(undefined)).toMatchObject({ exitCode: 2, results: undefined });
  });

  test("a grader that fails writes no score, and does not get through setup.sh", async () => {
    const file = join(root, "source/gradekit-autograder.json");
    const settings = readFileSync(file, "utf8");
    onTestFinished(() => writeFileSync(file, settings));
    const broken = JSON.parse(settings);
    broken.assignment.solution.files[FILE] = broken.assignment.files[FILE].text;
    writeFileSync(file, JSON.stringify(broken));
    expect(await submit({ [FILE]: SOLUTION })).toEqual({
      exitCode: 2,
      all: expect.stringContaining("Not graded"),
      results: undefined,
    });
    expect(await run("source/setup.sh")).toMatchObject({
      exitCode: 2,
      all: expect.stringContaining("the solution fails"),
    });
  });
});

test("an export replaces an earlier one, and no other file", async () => {
  const cwd = scratchFolder({ "class.zip": "A teacher's download" });
  const exportTo = (file) => gradekit(["export", "gradescope", ID, "--out", file], { cwd });
  expect([(await exportTo("new/a.zip")).exitCode, (await exportTo("new/a.zip")).exitCode]).toEqual([0, 0]);
  expect(await exportTo("class.zip")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("not an exported autograder"),
  });
  expect(readFileSync(join(cwd, "class.zip"), "utf8")).toBe("A teacher's download");
});
