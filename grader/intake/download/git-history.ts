import { posix } from "node:path";
import git, { type PromiseFsClient, type TreeEntry } from "isomorphic-git";
import type { Assignment } from "../../model/assignment.js";
import type { Attempt } from "../../model/class-download.js";
import { isSameCode } from "../../model/submission.js";
import { collectSubmission } from "../collect.js";
import { stampOf } from "../pick/attempts/written-time.js";
import { childrenIfAny, type TreeNode } from "../tree/node.js";
import { nodeAt } from "./git-commit.js";

const MOST_COMMITS = 200;
const MOST_SOURCE_FILES = 200;
/** A loose object is unpacked whole, and may grow a thousandfold. */
const MOST_BYTES = { loose: 200_000, pack: 100_000_000 };

/** A clone's own folder as a disk that can only be read, and that no link leads out of. */
function diskOf(folder: TreeNode): PromiseFsClient {
  const absent = async (): Promise<never> => Promise.reject(Object.assign(new Error("Not there"), { code: "ENOENT" }));
  const at = (path = ""): TreeNode | undefined => (path === "/" ? folder : nodeAt(folder, path.replace(/^\/+/, "")));
  const readFile = async (path?: string): Promise<Buffer> => {
    const node = at(path);
    const fits = node?.kind === "file" && node.size <= MOST_BYTES[path?.includes("/pack/") ? "pack" : "loose"];
    return fits ? node.read() : absent();
  };
  const readdir = async (path: string): Promise<string[]> => childrenIfAny(at(path)).map(({ name }) => name);
  const stat = async (path: string): Promise<object> =>
    at(path) ? { isDirectory: () => at(path)?.kind === "folder", isFile: () => at(path)?.kind === "file" } : absent();
  const writing = {
    writeFile: absent,
    unlink: absent,
    mkdir: absent,
    rmdir: absent,
    symlink: absent,
    readlink: absent,
  };
  return { promises: { readFile, readdir, stat, lstat: stat, ...writing } };
}

type Repository = { fs: PromiseFsClient; gitdir: string; cache: object };

/** Adds the source files below a tree to `files`. `read` keeps each file's bytes from one commit to the next. */
async function addSources(
  repository: Repository,
  oid: string,
  folder: string,
  files: Map<string, Uint8Array>,
  read: Map<string, Uint8Array>,
): Promise<void> {
  const isWanted = ({ path }: TreeEntry): boolean => !path.startsWith(".") && path !== "node_modules";
  for (const entry of (await git.readTree({ ...repository, oid })).tree.filter(isWanted)) {
    const path = posix.join(folder, entry.path);
    if (entry.type === "tree" && path.split("/").length < 6) await addSources(repository, entry.oid, path, files, read);
    if (entry.type !== "blob" || !/\.[cm]?[jt]s$/.test(path) || files.size >= MOST_SOURCE_FILES) continue;
    if (!read.has(entry.oid)) read.set(entry.oid, (await git.readBlob({ ...repository, oid: entry.oid })).blob);
    files.set(path, read.get(entry.oid) as Uint8Array);
  }
}

/**
 * Each state that the work went through, newest first, dated by the commit that brought it about. So a later commit
 * that leaves the work as it is makes nobody late. Work that was changed since the last commit has no time.
 */
export async function attemptsInHistory(
  clone: TreeNode,
  head: string,
  newest: Attempt,
  assignment: Assignment,
): Promise<Attempt[]> {
  const repository = { fs: diskOf(clone), gitdir: "/.git", cache: {} };
  const main = posix.relative(clone.path, newest.gradedFile);
  const read = new Map<string, Uint8Array>();
  const attempts = [newest];
  try {
    for (let oid = head, left = MOST_COMMITS; oid && left > 0; left--) {
      const { tree, parent, committer } = (await git.readCommit({ ...repository, oid })).commit;
      const files = new Map<string, Uint8Array>();
      await addSources(repository, tree, "", files, read);
      if (!files.has(main)) break;
      const store = {
        size: (path: string) => files.get(path)?.length,
        read: (path: string) => files.get(path) as Uint8Array,
      };
      const submission = await collectSubmission(main, store, assignment);
      const last = attempts.at(-1) as Attempt;
      const dated = { commit: oid, handedIn: stampOf(committer.timestamp * 1000, "moment") };
      if (isSameCode(submission, last.submission)) attempts.splice(-1, 1, { ...last, ...dated });
      else attempts.push({ ...newest, submission, ...dated });
      [oid] = parent;
    }
  } catch {
    // A shallow clone's history simply ends, and a damaged one is taken as far as it goes.
  }
  return attempts;
}
