import { expect, test, vi } from "vitest";
import { notGraded } from "../../../../grader/model/result.js";
import { markAndPost } from "../../../../grader/targets/github/mark.js";
import { failing, failureQuoting, passing, resultOf } from "../../../support/checked-result.js";
import { fakeGitHub, refusal } from "../../../support/fake-github.js";
import { gitRepository } from "../../../support/git-repository.js";

const ASSIGNMENT = {
  id: "invented",
  maxScore: 2,
  mainFile: "invented.ts",
  files: { "invented.ts": { role: "student", text: "" } },
};
const SHORT = resultOf({
  double: [passing("doubles"), failing("handles zero", failureQuoting("SECRET"), { hidden: true })],
});

const withWork = () => fakeGitHub(gitRepository({ "invented.ts": "1" }));

async function mark(github, grade, { releaseHidden = false, onMark = () => {} } = {}) {
  const pullRequest = await github.pullRequest();
  await markAndPost({ api: github.api(), pullRequest, assignment: ASSIGNMENT, grade, releaseHidden }, onMark);
  return { commit: pullRequest.commit, status: github.statuses.at(-1), comment: github.comments.at(-1) };
}

test("the student gets the mark and the rule, and the teacher everything", async () => {
  const github = await withWork();
  const onMark = vi.fn();
  const { commit, status, comment } = await mark(github, async () => SHORT, { onMark });
  expect(status).toEqual({
    commit,
    context: "gradekit/invented",
    state: "failure",
    description: "1 of 2",
    target_url: comment.html_url,
  });
  expect(comment.body).toMatch(new RegExp(`mark of record.*${commit}.*handles zero`, "s"));
  expect(comment.body).not.toContain("SECRET");
  expect(onMark).toHaveBeenCalledWith(expect.objectContaining({ result: SHORT }));
});

test("released hidden checks show their inputs", async () => {
  const { comment } = await mark(await withWork(), async () => SHORT, { releaseHidden: true });
  expect(comment.body).toContain("SECRET");
});

test("full marks are a success", async () => {
  const { status } = await mark(await withWork(), async () => resultOf({ double: [passing("doubles", 2)] }));
  expect(status).toMatchObject({ state: "success", description: "2 of 2" });
});

test.for([
  ["reports", async () => notGraded(ASSIGNMENT, "SECRET")],
  ["throws", () => Promise.reject(new Error("SECRET"))],
])("a fault that the grader %s is posted as not graded", async ([, grade]) => {
  const { status, comment } = await mark(await withWork(), grade);
  expect(status.state).toBe("error");
  expect(comment.body).toContain("## invented: not graded");
  expect(comment.body).not.toContain("SECRET");
});

test("a missing file is not graded, and the student is told why", async () => {
  const { status, comment } = await mark(await fakeGitHub(gitRepository({ "README.md": "" })), vi.fn());
  expect(status.state).toBe("error");
  expect(comment.body).toContain("neither invented.ts nor src/invented.ts");
});

test.for([
  [/blobs/, "error"],
  [/POST.*comments/, "failure"],
])("when %s is refused, the status ends as %s and not as pending", async ([pattern, state]) => {
  const github = await withWork();
  github.fail(pattern, refusal(403, "Resource not accessible by personal access token"));
  await expect(mark(github, async () => SHORT)).rejects.toThrow("token needs");
  expect(github.statuses.map(({ state }) => state)).toEqual(["pending", state]);
});
