import { posix } from "node:path";
import { readUsualPlace, usualPlaces } from "../../intake/usual-places.js";
import type { AssignmentFiles } from "../../model/assignment.js";
import type { Submission } from "../../model/submission.js";
import { likelyMeaning } from "../../support/spelling.js";
import { clip, oneLine } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import { type GitHubApi, GitHubError } from "./api.js";
import { type CommitFiles, commitFiles, isOrdinaryFile } from "./commit-files.js";
import type { PullRequest } from "./pull-request.js";

/** The work, or else a reason that its author can act on. */
export type Fetched = { submission: Submission } | { reason: string };

function whyMissing(places: string[], { entries }: CommitFiles): string {
  const missing = `The commit has neither ${places.join(" nor ")}.`;
  const indirect = entries.find(
    (entry) => entry.type !== "tree" && !isOrdinaryFile(entry) && [...places, "src"].includes(entry.path),
  );
  if (indirect)
    return `${missing} ${indirect.path} is a link or a submodule, which is not followed: commit the file itself.`;
  const similar = entries
    .filter((entry) => isOrdinaryFile(entry) && !/(^|\/)(node_modules\/|\.)/.test(entry.path))
    .find(({ path }) => likelyMeaning(posix.basename(path), [places[0]]));
  return similar ? `${missing} If ${clip(oneLine(similar.path), 200)} is your work, move it to ${places[0]}.` : missing;
}

/** Fetches the student's file and those of theirs that it imports. It throws only when GitHub does not answer. */
export async function fetchSubmission(
  api: GitHubApi,
  pullRequest: PullRequest,
  assignment: AssignmentFiles,
): Promise<Fetched> {
  try {
    const files = await commitFiles(api, pullRequest);
    const submission = await readUsualPlace(files, assignment);
    return submission ? { submission } : { reason: whyMissing(usualPlaces(assignment), files) };
  } catch (error) {
    if (error instanceof UserError && !(error instanceof GitHubError)) return { reason: error.message };
    throw error;
  }
}
