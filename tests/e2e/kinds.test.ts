import { copyFileSync, cpSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, expect, test } from "vitest";
import { gradekit, KIT, OUTSIDE_CI } from "../support/cli.js";
import { installHandout } from "../support/installed-handout.js";

const KINDS = ["tip-split", "word-count", "recursion", "playlist", "bug-hunt"];
const root = realpathSync(mkdtempSync(join(tmpdir(), "gradekit-")));
afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));

const copySolution = (id, folder) => cpSync(join(KIT, "solution", id), folder, { recursive: true });
const env = { ...OUTSIDE_CI, npm_config_prefer_offline: "true" };

test.for(KINDS)("the handout of %s type-checks, fails as it comes, and passes the solution", async (id) => {
  const cwd = join(root, id);
  const npm = (...args) => execa("npm", args, { cwd, env, reject: false, all: true });
  expect(await gradekit(["handout", id, "--out", cwd])).toMatchObject({ exitCode: 0, stderr: "" });
  await installHandout(cwd);
  expect((await execa("tsc", ["-p", cwd], { preferLocal: true, localDir: KIT, reject: false })).stdout).toBe("");
  expect(await npm("test")).toMatchObject({ exitCode: 1, stdout: expect.stringMatching(/^1\. /m) });
  copySolution(id, cwd);
  expect(await npm("test")).toMatchObject({ exitCode: 0, stdout: expect.stringContaining(`Hand in ${id}.ts`) });
});

test.skipIf(process.platform === "win32")("each kind is graded by its Gradescope autograder", async () => {
  const cwd = join(root, "autograder");
  const run = (script) => execa(join(cwd, script), { cwd, env: { ...env, AUTOGRADER_ROOT: cwd }, all: true });
  for (const id of KINDS) {
    await gradekit(["export", "gradescope", id, "--out", join(cwd, `${id}.zip`)]);
    await execa("unzip", ["-qo", `${id}.zip`, "-d", "source"], { cwd });
    copyFileSync(join(cwd, "source/run_autograder"), join(cwd, "run_autograder"));
    // They all need the same packages.
    if (id === KINDS[0]) expect((await run("source/setup.sh")).all).toContain("The autograder is ready");
    rmSync(join(cwd, "submission"), { recursive: true, force: true });
    copySolution(id, join(cwd, "submission"));
    await run("run_autograder");
    expect([id, JSON.parse(readFileSync(join(cwd, "results/results.json"), "utf8")).score]).toEqual([id, 100]);
  }
});
