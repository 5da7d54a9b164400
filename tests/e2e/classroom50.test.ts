import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { loadAssignment } from "../../grader/engine/load-assignment.js";
import { leaksIn } from "../../grader/verify/leaks.js";
import { gradekit, KIT } from "../support/cli.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";
import { edited } from "../support/submissions.js";

const ID = "guess-the-word";
const SOLUTION = readFileSync(join(KIT, "solution", ID, `${ID}.ts`), "utf8");
const RUNNER = {
  CLASSROOM: "cs1",
  ASSIGNMENT: "word-game",
  SUBMISSION_TAG: "submit/1",
  COMMIT_URL: "https://example.test/commit",
  RELEASE_URL: "https://example.test/release",
  npm_config_prefer_offline: "true",
};

test.skipIf(process.platform === "win32")("the autograder marks a checkout as the runner would start it", async () => {
  const bundle = scratchFolder();
  expect((await gradekit(["export", "classroom50", ID, "--out", bundle])).exitCode).toBe(0);
  const runtime = readdirSync(join(bundle, "gradekit")).map((name) => [
    name,
    readFileSync(join(bundle, "gradekit", name)),
  ]);
  expect(await leaksIn(new Map(runtime), await loadAssignment(ID))).toEqual([]);

  const run = async (files) => {
    const cwd = scratchFolder({ "result.json": '{ "score": 100 }', ...files });
    await execa("python3", [join(bundle, "autograder.py")], { cwd, env: RUNNER });
    const read = (name) => readFileSync(join(cwd, name), "utf8");
    return { ...JSON.parse(read("result.json")), body: read("release-body.md") };
  };
  expect(await run({ [`${ID}.ts`]: SOLUTION })).toMatchObject({
    schema: "classroom50/result/v1",
    classroom: "cs1",
    assignment: "word-game",
    review: RUNNER.COMMIT_URL,
    score: 100,
    "max-score": 100,
  });
  const mistaken = await run({ [`${ID}.ts`]: edited(SOLUTION, ["lives > 0 &&", "lives > 1 &&"]) });
  expect(mistaken.tests).toContainEqual(expect.objectContaining({ "test-name": "play", passed: false }));
  expect(mistaken.body).toMatch(/public checks only.*Problem 1/s);
  expect(await run({})).toMatchObject({
    score: 0,
    "max-score": 100,
    body: expect.stringContaining(`Looked for ${ID}.ts`),
  });
});

test("an export replaces an earlier one, and nothing else", async () => {
  const exportTo = (folder) => gradekit(["export", "classroom50", ID, "--out", folder]);
  const folder = scratchFolder({ "autograder.py": "the teacher's own" });
  expect((await exportTo(folder)).exitCode).toBe(2);
  writeFiles(folder, { "gradekit/classroom50.js": "older", "notes.md": "mine" });
  expect((await exportTo(folder)).exitCode).toBe(0);
  expect(readdirSync(folder).sort()).toEqual([
    "autograder.py",
    "gradekit",
    "notes.md",
    "package-lock.json",
    "package.json",
  ]);
  expect(readFileSync(join(folder, "gradekit/classroom50.js"), "utf8")).toContain("classroom50/result/v1");
});
