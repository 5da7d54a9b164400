import git, { type CommitObject, type PromiseFsClient } from "isomorphic-git";
import { getOrAdd } from "../../../support/remembered.js";
import { isNeverSearched } from "../../tree/names.js";
import { byName, childrenIfAny, type FolderNode, pathIn, type TreeNode, textIfAny } from "../../tree/node.js";

const MOST_SOURCE_FILES = 200;
const MOST_FOLDERS = 1000;
const MOST_LEVELS = 6;
const MOST_BRANCHES = 50;
/** A loose object is unpacked whole, and may grow a thousandfold. */
const MOST_BYTES = { loose: 200_000, pack: 100_000_000 };
const SOURCE = /\.[cm]?[jt]s(?:\.txt)?$/i;

/** A clone's own folder as a disk that can only be read, and that no link leads out of. */
function diskOf(at: (path: string) => TreeNode | undefined): PromiseFsClient {
  const absent = async (): Promise<never> => Promise.reject(Object.assign(new Error("Not there"), { code: "ENOENT" }));
  const readFile = async (path: string = ""): Promise<Buffer> => {
    const node = at(path);
    const fits = node?.kind === "file" && node.size <= MOST_BYTES[path.includes("/pack/") ? "pack" : "loose"];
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

/** The source files of one commit. */
export interface Snapshot {
  folder: FolderNode;
  /** The same for two commits whose source files are the same. */
  key: string;
}

/** Reads a clone's commits. Git is not run, because a clone's own settings can make it run programs. */
export class Repository {
  private readonly listings = new Map<TreeNode | undefined, TreeNode[]>();
  private readonly objects = new Map<string, Promise<unknown>>();
  private readonly place: { fs: PromiseFsClient; gitdir: string; cache: object };

  constructor(private readonly clone: TreeNode) {
    this.place = { fs: diskOf((path) => this.at(path)), gitdir: "/.git", cache: {} };
  }

  private at(path: string): TreeNode | undefined {
    const child = (parent: TreeNode | undefined, name: string): TreeNode | undefined =>
      getOrAdd(this.listings, parent, () => childrenIfAny(parent)).find((node) => node.name === name);
    return path.split("/").filter(Boolean).reduce(child, this.clone);
  }

  /** Most of a commit's trees and files are those of the commit before it. */
  private once<Value>(
    oid: string,
    read: (which: Repository["place"] & { oid: string }) => Promise<Value>,
  ): Promise<Value> {
    return getOrAdd(this.objects, oid, () => read({ ...this.place, oid })) as Promise<Value>;
  }

  /** It rejects for a commit that the clone lacks, or that is damaged. */
  async commit(oid: string): Promise<CommitObject> {
    return (await git.readCommit({ ...this.place, oid })).commit;
  }

  /** The newest commits of the branches and tags, and the one that a rebase or a merge started from. */
  async tips(): Promise<string[]> {
    const filesIn = (node: TreeNode | undefined): TreeNode[] =>
      childrenIfAny(node).flatMap((child) => (child.kind === "folder" ? filesIn(child) : child));
    const files = [this.at(".git/ORIG_HEAD"), this.at(".git/packed-refs"), ...filesIn(this.at(".git/refs"))];
    const texts = await Promise.all(files.slice(0, MOST_BRANCHES).map((file) => textIfAny(file)));
    return [...new Set(texts.join("\n").match(/^[\da-f]{40}\b/gm))].slice(0, MOST_BRANCHES);
  }

  /** Its paths are those that the files would have in the download, if it were checked out. */
  async snapshot({ tree }: CommitObject): Promise<Snapshot> {
    const sources: string[] = [];
    let folders = 0;
    const folderOf = async (oid: string, name: string, path: string, level: number): Promise<FolderNode> => {
      const children: TreeNode[] = [];
      for (const entry of (await this.once(oid, git.readTree)).tree.filter((one) => !isNeverSearched(one.path))) {
        const own = { name: entry.path, path: pathIn(path, entry.path) };
        if (entry.type === "tree" && level < MOST_LEVELS && folders++ < MOST_FOLDERS)
          children.push(await folderOf(entry.oid, own.name, own.path, level + 1));
        if (entry.type !== "blob" || !SOURCE.test(own.name) || sources.length >= MOST_SOURCE_FILES) continue;
        const { blob } = await this.once(entry.oid, git.readBlob);
        sources.push(`${own.path} ${entry.oid}`);
        children.push({ kind: "file", ...own, size: blob.length, read: async () => Buffer.from(blob) });
      }
      return { kind: "folder", name, path, children: () => children.sort(byName) };
    };
    const folder = await folderOf(tree, this.clone.name, this.clone.path, 1);
    return { folder, key: sources.join("\n") };
  }
}
