import type { Action, Change, Key, Kind, ValueOf } from "../../class/marking/action.js";
import { hashOfWork } from "../../class/marking/comments.js";
import { UserError } from "../../support/user-error.js";
import type { MarkedClass, MarkedStudent } from "../marked-class.js";

/** What an intent comes to, as things stand. */
export type Edit = Pick<Action, "did" | "changes" | "undoes">;

export function refuse(message: string): never {
  throw new UserError(message);
}

export function set<K extends Kind>({ ledger }: MarkedClass, key: Key<K>, value: ValueOf<K> | null): Change {
  return { ...key, value, replaces: ledger.standing(key).latest } as Change;
}

/** The student whom the page showed, if it is still that work that counts. */
export function shown(marked: MarkedClass, { student, hash }: { student: string; hash: string | null }): MarkedStudent {
  const found = marked.students.get(student) ?? refuse("That student is no longer in the class.");
  return hashOfWork(found.work) === hash ? found : refuse("Other work counts for this student now. Look at it first.");
}
