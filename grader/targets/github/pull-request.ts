import { oneLine } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import type { GitHubApi } from "./api.js";

export interface PullRequestName {
  /** `owner/name` */
  repository: string;
  number: number;
}

export interface PullRequest extends PullRequestName {
  /** Its newest commit. Even one from a fork can be read through `repository`. */
  commit: string;
}

export function pullRequestName(repository: string, number: string): PullRequestName {
  if (!/^[\w-]+\/(?!\.{1,2}$)[\w.-]+$/.test(repository.trim())) {
    throw new UserError(`"${oneLine(repository)}" is not a repository. Write it as owner/name.`);
  }
  const digits = number.trim().match(/^#?([1-9]\d{0,9})$/)?.[1];
  if (!digits) throw new UserError(`"${oneLine(number)}" is not the number of a pull request, such as 3.`);
  return { repository: repository.trim(), number: Number(digits) };
}

export async function fetchPullRequest(api: GitHubApi, { repository, number }: PullRequestName): Promise<PullRequest> {
  const { base, head } = await api.call<{ base: { repo: { full_name: string } }; head: { sha: string } }>({
    purpose: `read pull request ${number} of ${repository}`,
    needs: "Pull requests: read and write",
    path: `/repos/${repository}/pulls/${number}`,
  });
  // The name as it is now, should the repository have been renamed.
  return { repository: base.repo.full_name, number, commit: head.sha };
}
