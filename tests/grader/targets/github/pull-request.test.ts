import { expect, test } from "vitest";
import { fetchPullRequest, pullRequestName } from "../../../../grader/targets/github/pull-request.js";
import { fakeGitHub, REPOSITORY } from "../../../support/fake-github.js";
import { commitTo, gitRepository } from "../../../support/git-repository.js";

test("a name may be pasted with blanks and a #", () => {
  expect(pullRequestName(" a-b/c.d_e ", "#12 ")).toEqual({ repository: "a-b/c.d_e", number: 12 });
});

test.for(["name", "a/b/c", "a/..", "a/b?x", ""])("%j is not a repository", (repository) => {
  expect(() => pullRequestName(repository, "1")).toThrow("owner/name");
});

test.for(["0", "1.5", "one", "1/files", ""])("%j is not a number", (number) => {
  expect(() => pullRequestName("a/b", number)).toThrow("not the number");
});

test("a renamed repository is followed to its newest commit", async () => {
  const github = await fakeGitHub(gitRepository());
  const commit = commitTo(github.folder);
  github.formerName = "invented-class/old-name";
  expect(await fetchPullRequest(github.api(), { repository: github.formerName, number: 1 })).toEqual({
    repository: REPOSITORY,
    number: 1,
    commit,
  });
});
