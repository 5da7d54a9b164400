import { posix } from "node:path";
import { type FileStore, readUsualPlace, usualPlaces } from "../../intake/collect.js";
import type { AssignmentFiles } from "../../model/assignment.js";
import type { Submission } from "../../model/submission.js";
import { likelyMeaning } from "../../support/spelling.js";
import { clip, oneLine } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import { type GitHubApi, GitHubError } from "./api.js";
import type { PullRequest } from "./pull-request.js";

export interface TreeEntry {
  path: string;
  mode: string;
  type: "blob" | "tree" | "commit";
  sha: string;
  size?: number;
}

export interface CommitFiles extends FileStore {
  /** Everything in the commit. `size` and `read` know only its ordinary files: no link, and no submodule. */
  entries: TreeEntry[];
}

const LINK_MODE = "120000";
const MOST_TOP_FOLDERS = 20;

function isOrdinaryFile({ type, mode }: TreeEntry): boolean {
  return type === "blob" && mode !== LINK_MODE;
}

type ReadObject = <Data>(path: string) => Promise<Data>;

async function listEntries(read: ReadObject, root: string): Promise<TreeEntry[]> {
  const list = (path: string): Promise<{ tree: TreeEntry[]; truncated: boolean }> => read(`trees/${path}`);
  const whole = await list(`${root}?recursive=1`);
  if (!whole.truncated) return whole.tree;

  // A committed node_modules can be too much for one listing. A partial one would lose files that the work imports.
  const tooLarge = new UserError("The commit has more files than GitHub will list. Remove those that are not yours.");
  const top = await list(root);
  const folders = top.tree.filter(({ type, path }) => type === "tree" && path !== "node_modules");
  if (top.truncated || folders.length > MOST_TOP_FOLDERS) throw tooLarge;
  let entries = top.tree;
  for (const folder of folders) {
    const { tree, truncated } = await list(`${folder.sha}?recursive=1`);
    if (truncated) throw tooLarge;
    entries = entries.concat(tree.map((entry) => ({ ...entry, path: `${folder.path}/${entry.path}` })));
  }
  return entries;
}

/** The files of a pull request's newest commit. Only those that are read get downloaded, and none touches the disk. */
async function commitFiles(api: GitHubApi, { repository, commit }: PullRequest): Promise<CommitFiles> {
  const read: ReadObject = (path) =>
    api.call({
      purpose: `read the files of ${repository}`,
      needs: "Contents: read",
      path: `/repos/${repository}/git/${path}`,
    });
  const { tree } = await read<{ tree: { sha: string } }>(`commits/${commit}`);
  const entries = await listEntries(read, tree.sha);
  const files = new Map(entries.filter(isOrdinaryFile).map((entry) => [entry.path, entry]));
  return {
    entries,
    size: (path) => files.get(path)?.size,
    async read(path) {
      const { content } = await read<{ content: string }>(`blobs/${files.get(path)?.sha}`);
      return Buffer.from(content, "base64");
    },
  };
}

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
