import type { FileStore } from "../../intake/collect.js";
import { UserError } from "../../support/user-error.js";
import type { GitHubApi } from "./api.js";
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

export function isOrdinaryFile({ type, mode }: TreeEntry): boolean {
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
export async function commitFiles(api: GitHubApi, { repository, commit }: PullRequest): Promise<CommitFiles> {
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
