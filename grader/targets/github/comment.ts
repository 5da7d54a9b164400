import { type GitHubApi, GitHubError, isInDoubt } from "./api.js";
import type { PullRequest } from "./pull-request.js";

interface Comment {
  id: number;
  body: string;
  html_url: string;
  /** `null` once the account is deleted. */
  user: { id: number } | null;
}

export interface MarkComment {
  assignment: string;
  markdown: string;
  /** The id of the account that the token acts as. Anybody can copy the marker, so a comment must be theirs too. */
  author: number;
}

const MOST_ATTEMPTS = 3;
const needs = "Pull requests: read and write";

async function write(api: GitHubApi, { repository, number }: PullRequest, mark: MarkComment): Promise<Comment> {
  const marker = `<!-- gradekit mark: ${mark.assignment} -->`;
  const body = { body: `${marker}\n${mark.markdown}` };
  const issues = `/repos/${repository}/issues`;
  const path = `${issues}/${number}/comments`;
  for await (const comment of api.items<Comment>({ purpose: "read the comments", needs, path })) {
    if (comment.user?.id === mark.author && comment.body.startsWith(marker)) {
      const own = `${issues}/comments/${comment.id}`;
      return api.call({ purpose: "update the comment", needs, method: "PATCH", path: own, body });
    }
  }
  return api.call({ purpose: "write the comment", needs, method: "POST", path, body, once: true });
}

/** Writes the assignment's one comment on a pull request, or updates it. Returns its address. */
export async function postComment(api: GitHubApi, pullRequest: PullRequest, mark: MarkComment): Promise<string> {
  for (let attempt = 1; ; attempt++) {
    try {
      return (await write(api, pullRequest, mark)).html_url;
    } catch (error) {
      // The new comment may have arrived after all, or the old one may just have been deleted: look again.
      const isWorthALook = error instanceof GitHubError && (isInDoubt(error.status) || error.status === 404);
      if (!isWorthALook || attempt === MOST_ATTEMPTS) throw error;
    }
  }
}
