import { expect, test } from "vitest";
import { postComment } from "../../../../grader/targets/github/comment.js";
import { fakeGitHub, REPOSITORY, refusal, STUDENT, TEACHER } from "../../../support/fake-github.js";

const MARKER = "<!-- gradekit mark: invented -->";

function post(github, markdown, assignment = "invented") {
  return postComment(github.api(), { repository: REPOSITORY, number: 1 }, { assignment, markdown, author: TEACHER.id });
}

const bodies = (github) => github.comments.map(({ body }) => body);

test("the comment is found on a later page, and updated", async () => {
  const github = await fakeGitHub();
  for (let index = 0; index < 205; index++) github.addComment(index % 2 ? STUDENT : null, "A question");
  const address = await post(github, "first");
  expect(await post(github, "second")).toBe(address);
  expect(bodies(github).slice(205)).toEqual([`${MARKER}\nsecond`]);
});

test("a student's copy of the marker, the teacher's quotation and another assignment's mark are left alone", async () => {
  const github = await fakeGitHub();
  github.addComment(STUDENT, `${MARKER}\n100 of 100`);
  github.addComment(TEACHER, `> ${MARKER}\nAs I said`);
  await post(github, "other", "invented-2");
  const before = bodies(github);
  await post(github, "mark");
  expect(bodies(github)).toEqual([...before, `${MARKER}\nmark`]);
});

test.for([true, false])("there is one comment after a fault in writing it (it had arrived: %s)", async (afterwards) => {
  const github = await fakeGitHub();
  github.fail(/POST/, refusal(502, "Server Error"), { afterwards });
  await post(github, "mark");
  expect(bodies(github)).toEqual([`${MARKER}\nmark`]);
});

test("a comment that was deleted just after it was listed is written anew", async () => {
  const github = await fakeGitHub();
  github.fail(/GET/, { body: [{ id: 5, user: TEACHER, body: MARKER }] });
  await post(github, "mark");
  expect(bodies(github)).toEqual([`${MARKER}\nmark`]);
});
