import type { Entry } from "../tree/entry.js";
import { childrenIfAny, textIfAny } from "./glance.js";

const COMMIT = /^[\da-f]{40}(?:[\da-f]{24})?$/;

function entryAt(folder: Entry | undefined, path: string): Entry | undefined {
  return path.split("/").reduce((parent, part) => childrenIfAny(parent).find(({ name }) => name === part), folder);
}

export interface Clone {
  /** Absent where the clone has no commit yet, or keeps its references elsewhere. */
  commit?: string;
}

/** Nothing if the folder is not a clone. Git is not run, because a clone's own settings can make it run programs. */
export async function readClone(folder: Entry): Promise<Clone | undefined> {
  const git = entryAt(folder.kind === "folder" ? (folder.fenced?.() ?? folder) : undefined, ".git");
  if (!git) return undefined;
  const textAt = async (path: string): Promise<string | undefined> => (await textIfAny(entryAt(git, path)))?.trim();
  let commit = await textAt("HEAD");
  const branch = /^ref: (.+)$/.exec(commit ?? "")?.[1].normalize("NFC");
  if (branch) {
    commit = await textAt(branch);
    commit ??= (await textAt("packed-refs"))
      ?.split(/\r?\n/)
      .find((line) => line.endsWith(` ${branch}`))
      ?.split(" ")[0];
  }
  return { commit: COMMIT.test(commit ?? "") ? commit : undefined };
}
