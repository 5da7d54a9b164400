import { loadAssignment } from "../../engine/load-assignment.js";
import { gradeAll } from "../../engine/pool/grade-all.js";
import type { Assignment } from "../../model/assignment.js";
import { conceal } from "../../model/conceal.js";
import { notGraded, type Result } from "../../model/result.js";
import type { Submission } from "../../model/submission.js";
import { appendToJobSummary } from "../../report/ci/publish.js";
import { renderSummary } from "../../report/ci/summary.js";
import { inertLog } from "../../report/ci/workflow-commands.js";
import { save } from "../../report/output-result.js";
import { renderResult } from "../../report/terminal.js";
import { asJson } from "../../support/text.js";
import { GitHubApi } from "./api.js";
import { postComment } from "./comment.js";
import { takeConnection } from "./connection.js";
import { fetchSubmission } from "./fetch-submission.js";
import { fetchPullRequest, type PullRequest, pullRequestName } from "./pull-request.js";
import { MARKING, NOT_GRADED, postStatus, statusOf } from "./status.js";

export interface Marking {
  api: GitHubApi;
  pullRequest: PullRequest;
  assignment: Assignment;
  grade: (submission: Submission) => Promise<Result>;
  releaseHidden: boolean;
}

export interface Mark {
  /** All of it, for the teacher. */
  result: Result;
  /** What the student may see, in Markdown. */
  comment: string;
}

function commentFor(shown: Result, { commit }: PullRequest): string {
  const what = shown.score === null ? "There is no mark" : "This is the **mark of record**, hidden checks included,";
  return renderSummary(shown, [`${what} for commit ${commit}. A later commit counts once your teacher has marked it.`]);
}

/** Grades the pull request's newest commit, and posts nothing. */
async function markPullRequest({ api, pullRequest, assignment, grade, releaseHidden }: Marking): Promise<Mark> {
  const fetched = await fetchSubmission(api, pullRequest, assignment);
  if ("reason" in fetched) {
    const result = notGraded(assignment, fetched.reason);
    return { result, comment: commentFor(result, pullRequest) };
  }
  const result = await grade(fetched.submission).catch((error: Error) => notGraded(assignment, error.message));
  return { result, comment: commentFor(releaseHidden ? result : conceal(result), pullRequest) };
}

/** Posts a status and the comment, and returns the comment's address. `onMark` gets the mark even if posting fails. */
export async function markAndPost(marking: Marking, onMark: (mark: Mark) => void): Promise<string> {
  const { api, pullRequest, assignment } = marking;
  const author = await postStatus(api, pullRequest, assignment.id, MARKING);
  let status = NOT_GRADED;
  let address: string;
  try {
    const mark = await markPullRequest(marking);
    status = statusOf(mark.result);
    onMark(mark);
    address = await postComment(api, pullRequest, { assignment: assignment.id, markdown: mark.comment, author });
  } catch (error) {
    // The commit must not stay "pending". If this fails too, the first fault is the one to tell.
    await postStatus(api, pullRequest, assignment.id, status).catch(() => undefined);
    throw error;
  }
  await postStatus(api, pullRequest, assignment.id, { ...status, target_url: address });
  return address;
}

export interface MarkPrOptions {
  releaseHidden?: boolean;
  dryRun?: boolean;
  result?: string;
}

function tellTeacher({ result, comment }: Mark, pullRequest: PullRequest, options: MarkPrOptions): void {
  const what = `${pullRequest.repository}#${pullRequest.number} at ${pullRequest.commit}`;
  process.stdout.write(inertLog(options.dryRun ? comment : `${what}\n\n${renderResult(result, { colour: false })}`));
  appendToJobSummary(renderSummary(result, [`\`${what}\`. This copy shows the hidden checks in full.`]));
  save(options.result, () => asJson({ ...result, pullRequest }));
  if (result.score === null) process.exitCode = 2;
}

/** `gradekit mark-pr` */
export async function runMarkPr(id: string, repository: string, number: string, options: MarkPrOptions): Promise<void> {
  const name = pullRequestName(repository, number);
  const api = new GitHubApi(takeConnection(process.env));
  const assignment = await loadAssignment(id);
  const pullRequest = await fetchPullRequest(api, name);
  const marking: Marking = {
    api,
    pullRequest,
    assignment,
    grade: async (submission) => (await gradeAll(assignment, [submission]))[0],
    releaseHidden: options.releaseHidden === true,
  };
  const onMark = (mark: Mark): void => tellTeacher(mark, pullRequest, options);
  if (options.dryRun) onMark(await markPullRequest(marking));
  else process.stdout.write(`Posted: ${await markAndPost(marking, onMark)}\n`);
}
