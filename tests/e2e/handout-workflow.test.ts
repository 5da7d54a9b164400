import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { gradekit, KIT } from "../support/cli.js";
import { commitTo, gitRepository } from "../support/git-repository.js";
import { commandsIn, outsideFences } from "../support/github-text.js";
import { runWorkflow } from "../support/run-workflow.js";
import { scratchFolder } from "../support/scratch.js";
import { TELLTALE } from "../support/telltale.js";

const ID = "phrase-puzzle";
const FILE = `${ID}.ts`;

test("the handout's workflow needs no secret, and can only read", () => {
  const text = readFileSync(join(KIT, "templates/workflows/handout.yml"), "utf8");
  expect(Object.keys(parse(text).on)).toEqual(["push", "pull_request"]);
  expect(parse(text).permissions).toEqual({ contents: "read" });
  expect(text).not.toMatch(/secrets\.|github\.token/);
});

test.skipIf(process.platform === "win32")(
  "it fails a pull request on the student's line, and passes the solution",
  async () => {
    const repository = join(scratchFolder(), "handout");
    expect((await gradekit(["handout", ID, "--out", repository])).exitCode).toBe(0);
    gitRepository({}, {}, repository);
    const sha = commitTo(repository, { [FILE]: TELLTALE });
    commitTo(repository, { [FILE]: readFileSync(join(KIT, "solution", ID, FILE), "utf8") });
    const runOn = (event) =>
      runWorkflow(join(repository, ".github/workflows/feedback.yml"), repository, {
        github: { event },
        env: { npm_config_prefer_offline: "true" },
      });

    const failing = await runOn({ pull_request: { head: { sha } } });
    expect(failing.failedStep, failing.log).toBe("Check your work");
    const commands = commandsIn(failing.log);
    expect(commands).toContainEqual(expect.objectContaining({ name: "error", file: FILE, line: "3" }));
    expect(commands.map(({ name }) => name)).not.toContain("warning");
    expect(failing.summary).toMatch(/feedback, not the mark of record.*\| createKey \| 0 \//s);
    expect(outsideFences(failing.summary)).not.toContain("@invented-teacher");
    expect(JSON.parse(failing.artifacts["result.json"])).toMatchObject({ assignment: ID, score: 0 });
    expect(failing.artifacts["junit.xml"]).toContain("<failure ");

    const passing = await runOn({});
    expect(passing.failedStep, passing.log).toBeUndefined();
    expect(commandsIn(passing.log)).toEqual([]);
    expect(passing.artifacts["junit.xml"]).not.toContain("<failure ");
  },
);

test("gradekit grade reports in the same way on GitHub Actions", async () => {
  const workspace = scratchFolder({ [`my work/${FILE}`]: TELLTALE });
  const summary = join(workspace, "summary.md");
  const env = { GITHUB_ACTIONS: "true", GITHUB_WORKSPACE: workspace, GITHUB_STEP_SUMMARY: summary };
  const { exitCode, stdout, stderr } = await gradekit(["grade", ID, "my work", "--json"], { cwd: workspace, env });
  expect([exitCode, JSON.parse(stdout).score, commandsIn(stdout)]).toEqual([1, 0, []]);
  expect(commandsIn(stderr)).toContainEqual(
    expect.objectContaining({ name: "error", file: `my work/${FILE}`, line: "3" }),
  );
  expect(readFileSync(summary, "utf8")).toContain("| createKey | 0 / 25 |");
});
