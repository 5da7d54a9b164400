import { childrenIfAny, type TreeNode, textIfAny } from "../../tree/node.js";

const COMMIT = /^[\da-f]{40}(?:[\da-f]{24})?$/;

export interface Clone {
  folder: TreeNode;
  /** The one that is checked out. */
  commit?: string;
}

function nodeAt(folder: TreeNode | undefined, path: string): TreeNode | undefined {
  return path.split("/").reduce((parent, part) => childrenIfAny(parent).find(({ name }) => name === part), folder);
}

/**
 * Nothing if the folder is not a clone, and no `commit` if it has none yet or keeps its references elsewhere. Git is not
 * run, because a clone's own settings can make it run programs.
 */
export async function readClone(node: TreeNode): Promise<Clone | undefined> {
  const folder = node.kind === "folder" ? (node.confined?.() ?? node) : undefined;
  const git = nodeAt(folder, ".git");
  if (!folder || !git) return undefined;
  const textAt = async (path: string): Promise<string | undefined> => (await textIfAny(nodeAt(git, path)))?.trim();
  let commit = await textAt("HEAD");
  const branch = /^ref: (.+)$/.exec(commit ?? "")?.[1].normalize("NFC");
  if (branch) {
    commit = await textAt(branch);
    commit ??= (await textAt("packed-refs"))
      ?.split(/\r?\n/)
      .find((line) => line.endsWith(` ${branch}`))
      ?.split(" ")[0];
  }
  return { folder, commit: COMMIT.test(commit ?? "") ? commit : undefined };
}
