import { expect, test } from "vitest";
import { fakeGitHub, REPOSITORY, refusal, STUDENT, TOKEN } from "../../../support/fake-github.js";

const LIST = {
  purpose: "read the comments",
  needs: "Pull requests: read",
  path: `/repos/${REPOSITORY}/issues/1/comments`,
};
const NOW = "Thu, 01 Oct 2026 09:00:00 GMT";
const spentFor = (seconds) => ({
  date: NOW,
  "x-ratelimit-remaining": "0",
  "x-ratelimit-reset": Date.parse(NOW) / 1000 + seconds,
});

async function bodiesFrom(github) {
  const bodies = [];
  for await (const { body } of github.api().items(LIST)) bodies.push(body);
  return bodies;
}

test("a list is followed through its pages", async () => {
  const github = await fakeGitHub();
  const bodies = Array.from({ length: 250 }, (_, index) => github.addComment(STUDENT, `${index}`).body);
  expect(await bodiesFrom(github)).toEqual(bodies);
  expect(github.requests).toHaveLength(3);
});

test("a next page on another server is not asked for", async () => {
  const [github, other] = [await fakeGitHub(), await fakeGitHub()];
  github.fail(/GET/, { body: [], headers: { link: `<${other.url}${LIST.path}>; rel="next"` } });
  await expect(bodiesFrom(github)).rejects.toThrow("another server");
  expect(other.requests).toEqual([]);
});

test.for([
  ["retry-after", refusal(429, "Slow down", { "retry-after": "7" }), [7, 7]],
  ["a spent hourly limit", refusal(403, "API rate limit exceeded", spentFor(40)), [41, 41]],
  ["a secondary limit without headers", refusal(403, "You have exceeded a secondary rate limit"), [60, 120]],
  ["a bad gateway", { status: 502, text: "<html>" }, [1, 2]],
  ["an answer that is cut short", { text: "[{" }, [1, 2]],
  ["a dropped connection", "hang up", [1, 2]],
])("%s is waited out", async ([, answer, waits]) => {
  const github = await fakeGitHub();
  github.fail(/GET/, answer, { times: 2 });
  expect(await github.api().call(LIST)).toEqual([]);
  expect(github.waits).toEqual(waits);
});

test.for([
  [refusal(403, "API rate limit exceeded", spentFor(1790)), "rate limit. Try again in 30 minutes.", 1],
  [refusal(429, "Slow down", { "retry-after": "1" }), "rate limit. Try again in 1 minute.", 4],
  [refusal(401, "Bad credentials"), "The token is wrong or has expired.", 1],
  [refusal(403, "Resource not accessible by personal access token"), 'token needs "Pull requests: read"', 1],
  [refusal(404, "Not Found"), "Check the name and the number", 1],
  [
    { status: 422, body: { message: "Validation Failed", errors: [{ message: "Too many" }] } },
    "Validation Failed: Too many",
    1,
  ],
  [refusal(503, "Unavailable"), "Could not read the comments: GitHub answered 503 (Unavailable). Try again later.", 4],
  [refusal(400, `Bad header\nBearer ${TOKEN}`), "(Bad header Bearer ***)", 1],
])("refusal %# ends in a line that says what to do", async ([answer, message, requests]) => {
  const github = await fakeGitHub();
  github.fail(/GET/, answer, { times: 99 });
  await expect(github.api().call(LIST)).rejects.toThrow(message);
  expect(github.requests).toHaveLength(requests);
});

test.for([403, 404])("a %i says which token reaches a repository that a student owns", async (status) => {
  const github = await fakeGitHub();
  github.fail(/GET/, refusal(status, "No"));
  await expect(github.api().call(LIST)).rejects.toThrow(/student owns.*classic token.*"repo".*collaborator/);
});
