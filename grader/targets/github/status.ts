import { hasFullMarks, type Result } from "../../model/result.js";
import type { GitHubApi } from "./api.js";
import type { PullRequest } from "./pull-request.js";

export interface Status {
  state: "pending" | "success" | "failure" | "error";
  description: string;
  target_url?: string;
}

export const MARKING: Status = { state: "pending", description: "Being marked" };
export const NOT_GRADED: Status = { state: "error", description: "Not graded. This is not a mark of 0." };

export function statusOf(result: Result): Status {
  if (result.score === null) return NOT_GRADED;
  return { state: hasFullMarks(result) ? "success" : "failure", description: `${result.score} of ${result.maxScore}` };
}

/** Returns the id of the account that the token acts as. Unlike `GET /user`, this also works for a GitHub App. */
export async function postStatus(
  api: GitHubApi,
  { repository, commit }: PullRequest,
  assignment: string,
  status: Status,
): Promise<number> {
  const { creator } = await api.call<{ creator: { id: number } }>({
    purpose: `set a status in ${repository}`,
    needs: "Commit statuses: read and write",
    method: "POST",
    path: `/repos/${repository}/statuses/${commit}`,
    body: { context: `gradekit/${assignment}`, ...status },
  });
  return creator.id;
}
