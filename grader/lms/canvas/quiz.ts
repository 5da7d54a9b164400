import type { SubmittedItem } from "../../intake/download/format.js";
import type { TreeNode } from "../../intake/tree/node.js";
import { groupBy } from "../../support/group-by.js";
import { areDifferentNames } from "../roster/keys.js";
import { type Match, USE_MAP, unmatched } from "../roster/match.js";
import type { PeopleIndex } from "../roster/people-index.js";

const NAME = /^(.*?\d)_question_\d+_(\d+)_(.+)$/s;
/** Then it is an assignment's file, and the word "question" is in the student's own name for it. */
const ASSIGNMENT_START = /_\d+_\d+_|^(?:LATE_)?anon_[A-Za-z\d]+_\d+_/;

/** For a file handed in to a quiz: the student's name and user id, which Canvas runs together. */
export function quizOwner(fileName: string = ""): string | undefined {
  const [, owner] = NAME.exec(fileName) ?? [];
  return owner && !ASSIGNMENT_START.test(`${owner}_`) ? owner : undefined;
}

/** The longest first. A name may end in digits, so `team_2501` could be 2501, 501 or 1. */
function possibleIds(owner: string): string[] {
  const digits = /\d*$/.exec(owner)?.[0] ?? "";
  return [...digits].flatMap((digit, at) => (digit === "0" ? [] : digits.slice(at)));
}

/** Two names are two students, so they never get one id: they keep all their digits, or at last the name as well. */
function idsOf(owners: readonly string[], rosterIds: ReadonlySet<string>): Map<string, string> {
  const ids = new Map<string, string>();
  const onRoster = (owner: string): string | undefined => possibleIds(owner).find((id) => rosterIds.has(id));
  for (const read of [onRoster, (owner: string) => possibleIds(owner)[0]]) {
    const taken = new Set(ids.values());
    const open = owners.filter((owner) => !ids.has(owner));
    for (const [id, [owner, rival]] of groupBy(open, (name) => read(name) ?? "")) {
      if (id !== "" && rival === undefined && !taken.has(id)) ids.set(owner, id);
    }
  }
  return ids;
}

/** A quiz's download holds each student's latest attempt, with the files of all its questions. */
export function quizItems(nodes: readonly TreeNode[], rosterIds: ReadonlySet<string>): SubmittedItem[] {
  const byOwner = groupBy(nodes, ({ name }) => quizOwner(name) ?? "");
  byOwner.delete("");
  const ids = idsOf([...byOwner.keys()], rosterIds);
  return [...byOwner].flatMap(([owner, own]) => {
    const id = ids.get(owner) ?? owner;
    const name = owner.slice(0, -id.length).replace(/^_+|_+$/g, "") || undefined;
    return own.map((node) => {
      const [, , fileId, ownName] = NAME.exec(node.name.normalize("NFC")) ?? [];
      return { node, id, name, ownName, upload: Number(fileId), lms: { returnAs: node.name } };
    });
  });
}

/** Canvas runs a name into the user id, keeping only its ASCII. The roster's names show where the one ends. */
export function matchInQuiz(owner: string, index: PeopleIndex): Match {
  const ascii = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, "");
  const ids = possibleIds(owner);
  const possible = ids.flatMap(index.byId);
  const exact = possible.filter(({ id, spellings }) => spellings.some((name) => ascii(name + id) === ascii(owner)));
  const alike = index.byId(ids[0] ?? "").filter(({ name }) => !areDifferentNames(owner, name));
  const [person, rival] = exact.length > 0 ? exact : alike;
  if (person && !rival) return { people: [person], isFirm: true };
  return unmatched(
    `Nobody on the roster has the name and id that are run together in ${owner}, so the id shown may be wrong. ${USE_MAP}`,
  );
}
