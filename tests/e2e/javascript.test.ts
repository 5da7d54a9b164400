import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { gradekit, OUTSIDE_CI } from "../support/cli.js";
import { fakeGitHub, REPOSITORY, TOKEN } from "../support/fake-github.js";
import { gitRepository } from "../support/git-repository.js";
import { installHandout } from "../support/installed-handout.js";
import { SYSTEMS, totalsCourse } from "../support/javascript-course.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";

test.for(Object.entries(SYSTEMS))("a student works through a handout in %s", async ([, system]) => {
  const [course, folder] = [scratchFolder(totalsCourse(system)), scratchFolder()];
  expect((await gradekit(["play", "task"], { cwd: course })).stdout).toContain("Total: 6");
  expect((await gradekit(["handout", "task", "--out", folder], { cwd: course })).exitCode).toBe(0);
  await installHandout(folder);
  const run = async (...words: string[]) =>
    (await execa(words[0], words.slice(1), { cwd: folder, reject: false, all: true, env: OUTSIDE_CI })).all;
  expect(existsSync(join(folder, "tsconfig.json"))).toBe(false);
  expect(readFileSync(join(folder, "README.md"), "utf8")).not.toMatch(/TypeScript|\.ts\b/);
  expect(await run("npm", "test")).toMatch(/1\. double is not written yet\s+task\.js:5/);
  expect(await run("npm", "start")).toMatch(/Not written yet\s+at task\.js:10\s+at main\.js:2\nnpm test/);

  writeFiles(folder, { "task.js": system.solution.replace("n * 2", "n + * 2") });
  expect(await run("npm", "start")).toContain("task.js:4 has a syntax error");
  writeFiles(folder, { "task.js": system.solution.replace("n * 2", "n + 2") });
  expect(await run("npm", "run", "trace")).toMatch(/task\.js\n.*n = 3\n.*returns 5/);
  writeFiles(folder, { "task.js": system.solution });
  expect(await run("npm", "test")).toContain("3 of 3 parts pass");
  expect(await run("npm", "start", "--silent")).toBe("Total: 6");
  expect(await run("node", "main.js")).toBe("Total: 6");
});

test("a pull request in JavaScript is marked, with no word of types", async () => {
  const github = await fakeGitHub(gitRepository({ "task.js": SYSTEMS.CommonJS.solution }));
  const env = { GITHUB_API_URL: github.url, GITHUB_TOKEN: TOKEN, GH_TOKEN: "" };
  await gradekit(["mark-pr", "task", REPOSITORY, "1"], { env, cwd: scratchFolder(totalsCourse(SYSTEMS.CommonJS)) });
  expect(github.statuses.at(-1)).toMatchObject({ state: "success", description: "100 of 100" });
  expect(github.comments[0].body).not.toMatch(/TypeScript|\btypes?\b/);
});

test.skipIf(process.platform === "win32")("both exports mark JavaScript", async () => {
  const { solution } = SYSTEMS.CommonJS;
  const cwd = scratchFolder({ ...totalsCourse(SYSTEMS.CommonJS), "submission/task.js": solution, "results/.keep": "" });
  const read = (path: string) => JSON.parse(readFileSync(join(cwd, path), "utf8"));
  const env = { npm_config_prefer_offline: "true", AUTOGRADER_ROOT: cwd };

  await gradekit(["export", "gradescope", "task"], { cwd });
  await execa("unzip", ["-q", "task-autograder.zip", "-d", "source"], { cwd });
  copyFileSync(join(cwd, "source/run_autograder"), join(cwd, "run_autograder"));
  for (const script of ["source/setup.sh", "run_autograder"]) await execa(join(cwd, script), { cwd, env });
  expect(read("results/results.json").score).toBe(100);
  expect(JSON.stringify(read("results/results.json"))).not.toContain("TypeScript");

  await gradekit(["export", "classroom50", "task", "--out", "bundle"], { cwd });
  const runner = {
    CLASSROOM: "cs1",
    ASSIGNMENT: "task",
    SUBMISSION_TAG: "submit/1",
    COMMIT_URL: "-",
    RELEASE_URL: "-",
  };
  await execa("python3", [join(cwd, "bundle/autograder.py")], {
    cwd: join(cwd, "submission"),
    env: { ...env, ...runner },
  });
  expect(read("submission/result.json").score).toBe(100);
});
