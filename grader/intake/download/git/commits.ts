import type { CommitObject } from "isomorphic-git";
import type { Assignment } from "../../../model/assignment.js";
import { getOrAdd } from "../../../support/remembered.js";
import type { Candidate } from "../../pick/candidates.js";
import { pick } from "../../pick/pick.js";
import type { Repository } from "./repository.js";

const MOST_COMMITS = 500;

export interface Commit extends Pick<CommitObject, "author" | "committer" | "message"> {
  oid: string;
  /** Those that could be read. */
  parents: Commit[];
  /** The history goes on behind it, but cannot be read: the clone is shallow, damaged or too long. */
  isCutOff: boolean;
  /** It leads up to the commit that is checked out. */
  isInHistory: boolean;
  /** The file that would be graded, wherever it lay. */
  work?: Candidate;
}

/** The history of `head`, the newest first, and then the commits that are only on other branches. */
export async function readCommits(repository: Repository, head: string, assignment: Assignment): Promise<Commit[]> {
  const found = new Map<string, { commit: Commit; parents: string[] }>();
  const picked = new Map<string, Promise<Candidate | undefined>>();

  async function read(oid: string, isInHistory: boolean): Promise<string[]> {
    try {
      const object = await repository.commit(oid);
      const { folder: node, key } = await repository.snapshot(object);
      const work = await getOrAdd(picked, key, async () => {
        const { bestOfEach } = await pick([{ node, ownName: "", isStudentFolder: true }], assignment);
        return bestOfEach.find(({ submission }) => submission);
      });
      const { author, committer, message, parent: parents } = object;
      const commit = { oid, author, committer, message, parents: [], isCutOff: false, isInHistory, work };
      found.set(oid, { commit, parents });
      return parents;
    } catch {
      return []; // The commit that follows this one is then cut off.
    }
  }

  for (const [at, tips] of [[head], await repository.tips()].entries()) {
    const queue = new Set(tips);
    for (const oid of queue) {
      if (found.has(oid) || found.size === MOST_COMMITS) continue;
      for (const parent of await read(oid, at === 0)) queue.add(parent);
    }
  }
  for (const { commit, parents } of found.values()) {
    commit.parents = parents.flatMap((oid) => found.get(oid)?.commit ?? []);
    commit.isCutOff = commit.parents.length < parents.length;
  }
  return [...found.values()].map(({ commit }) => commit);
}
