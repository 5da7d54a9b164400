import { loadAssignment } from "../../engine/load-assignment.js";
import { gradeAll } from "../../engine/pool/grade-all.js";
import { appendToJobSummary } from "../../report/ci/publish.js";
import { renderSummary } from "../../report/ci/summary.js";
import { inertLog } from "../../report/ci/workflow-commands.js";
import { save } from "../../report/output-result.js";
import { renderResult } from "../../report/terminal.js";
import { asJson } from "../../support/text.js";
import { GitHubApi } from "./api.js";
import { takeConnection } from "./connection.js";
import { type Mark, type Marking, markAndPost, markPullRequest } from "./mark.js";
import { fetchPullRequest, type PullRequest, pullRequestName } from "./pull-request.js";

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
