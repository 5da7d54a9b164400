import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gradekit, KIT } from "../support/cli.js";
import { fakeGitHub, REPOSITORY, TOKEN } from "../support/fake-github.js";
import { commitTo, gitRepository } from "../support/git-repository.js";
import { commandsIn, outsideFences } from "../support/github-text.js";
import { linkedCourse, OFFLINE } from "../support/linked-course.js";
import { runWorkflow } from "../support/run-workflow.js";
import { scratchFolder } from "../support/scratch.js";
import { hiddenInputsIn, inputsSeenIn, TELLTALE } from "../support/telltale.js";

const ID = "phrase-puzzle";
const SOLUTION = readFileSync(join(KIT, "solution", ID, `${ID}.ts`), "utf8");

async function teachersRepository() {
  return gitRepository({}, {}, await linkedCourse({ ".gitignore": "node_modules\n" }));
}

function markPr(github, flags = [], token = TOKEN) {
  const env = { GITHUB_API_URL: github.url, GITHUB_TOKEN: token, GH_TOKEN: "" };
  return gradekit(["mark-pr", ID, REPOSITORY, "1", ...flags], { env });
}

test.skipIf(process.platform === "win32")("the teacher's workflow marks, conceals, and later releases", async () => {
  const trace = join(scratchFolder(), "ran");
  const script = `touch "${trace}"`;
  const manifest = JSON.stringify({ scripts: { preinstall: script, test: script } });
  const github = await fakeGitHub(gitRepository({ [`${ID}.ts`]: TELLTALE, "package.json": manifest }));
  const teacher = await teachersRepository();
  const dispatch = (release) =>
    runWorkflow(join(KIT, ".github/workflows/mark-pull-request.yml"), teacher, {
      inputs: { assignment: ID, repository: REPOSITORY, "pull-request": "1", "release-hidden": release },
      secrets: { MARKING_TOKEN: TOKEN },
      env: { ...OFFLINE, GITHUB_API_URL: github.url },
    });

  const run = await dispatch(false);
  expect(run.failedStep, run.log).toBeUndefined();
  const result = JSON.parse(run.artifacts["mark.json"]);
  expect(result).toMatchObject({ score: 0, pullRequest: await github.pullRequest() });
  expect(github.statuses.at(-1)).toMatchObject({ state: "failure", description: "0 of 100" });
  const { body } = github.comments[0];
  expect(hiddenInputsIn(result)).not.toEqual([]);
  expect(hiddenInputsIn(result).filter((input) => inputsSeenIn(body).has(input))).toEqual([]);
  expect(body).toContain("Hidden checks that did not pass");
  expect(body).toContain("@invented-teacher");
  expect(outsideFences(body + run.summary)).not.toMatch(/@invented-teacher|<b>/);
  expect(commandsIn(run.log)).toEqual([]);
  expect(JSON.stringify([run, github.comments, github.statuses])).not.toContain(TOKEN);
  expect(existsSync(trace)).toBe(false);

  await dispatch(true);
  expect(github.comments).toHaveLength(1);
  expect(github.comments[0].body).not.toContain("Hidden checks that did not pass");
});

test("a missing file is not graded, and a later commit replaces that with a mark", async () => {
  const github = await fakeGitHub(gitRepository({ "README.md": "" }));
  expect((await markPr(github)).exitCode).toBe(2);
  expect(github.comments[0].body).toContain(`${ID}: not graded`);

  const commit = commitTo(github.folder, { [`src/${ID}.ts`]: SOLUTION });
  expect(await markPr(github)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining(github.comments[0].html_url),
  });
  expect(github.comments).toMatchObject([{ body: expect.stringContaining(`${ID}: 100 of 100`) }]);
  expect(github.statuses.at(-1)).toMatchObject({ commit, state: "success" });
});

test("a dry run prints the comment and only reads", async () => {
  const github = await fakeGitHub(gitRepository({ [`${ID}.ts`]: SOLUTION }));
  expect((await markPr(github, ["--dry-run"])).stdout).toContain(`## ${ID}: 100 of 100`);
  expect(github.requests.filter((request) => !request.startsWith("GET"))).toEqual([]);
});

test("a wrong token gets one line", async () => {
  const { exitCode, stderr } = await markPr(await fakeGitHub(), [], "invented_wrong");
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/^.*The token is wrong or has expired\.$/)]);
});
