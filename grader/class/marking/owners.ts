import { getOrAdd } from "../../support/remembered.js";
import { count, listed } from "../../support/text.js";
import { describeIdentity, type Identities, type Identity } from "../identity/identity.js";
import { whoIs } from "../identity/who-is.js";
import { type Action, studentsIn, withIds } from "./action.js";
import { markText, targetText } from "./conflicts.js";
import { Ledger } from "./ledger.js";

/** Somebody who was marked, and whom no evidence shows to be in the class now. */
export interface Absentee {
  /** What their marking is filed under meanwhile. No student's id is like it. */
  key: string;
  /** "Ann Ash (901)" */
  who: string;
  /** The ids of the students whom they may be. */
  maybe: string[];
}

export interface LostMarking extends Absentee {
  /** "the total minus 5 (Copied) and 2 comments" */
  holds: string;
}

export const OWNER = "owner";

function identityIn({ students = [] }: Action, id: string): Identity {
  return students.find((one) => one.id === id) ?? { id };
}

/** The name is part of it, since one id may have been two people's. */
function keyOf({ id, names = [] }: Identity): string {
  return `\n${id}\n${names[0] ?? ""}`;
}

/** All that any action knew about each student. Where they differ, the newer counts. */
function pooled(actions: readonly Action[]): Map<string, Identity> {
  const known = new Map<string, Identity>();
  for (const action of actions.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at))) {
    for (const identity of action.changes.flatMap(studentsIn).map((id) => identityIn(action, id))) {
      const before = known.get(keyOf(identity));
      known.set(keyOf(identity), { ...before, ...identity, people: { ...before?.people, ...identity.people } });
    }
  }
  return known;
}

/** Files each action under the ids that its students have now. That takes evidence, or else a marker's word. */
export function underPresentIds(
  actions: readonly Action[],
  identities: Identities,
): { actions: Action[]; absentees: Absentee[] } {
  const known = pooled(actions);
  const said = new Ledger(
    actions.filter(({ undoes, changes }) => undoes || changes.some(({ kind }) => kind === OWNER)),
  );
  const absentees: Absentee[] = [];
  const ids = new Map<string, string>();

  function presentId(key: string, followed: string[] = []): string {
    const identity = known.get(key) as Identity;
    const { id, maybe } = whoIs(identity, identities);
    if (id !== undefined) return id;
    const { value, opinions } = said.standing({ kind: OWNER, of: key, name: OWNER });
    const next = value?.student && keyOf(identityIn(opinions[0].action, value.student));
    if (next && ![key, ...followed].includes(next))
      return getOrAdd(ids, next, () => presentId(next, [key, ...followed]));
    if (value?.student !== null) absentees.push({ key, who: describeIdentity(identity), maybe });
    return key;
  }

  const refiled = actions.map((action) => {
    const idOf = (id: string): string => {
      const key = keyOf(identityIn(action, id));
      return getOrAdd(ids, key, () => presentId(key));
    };
    return { ...action, changes: action.changes.map((change) => withIds(change, idOf)) };
  });
  return { actions: refiled, absentees };
}

/** The absentees whose marking would change a mark, or tell a student something. */
export function lostMarkingOf(absentees: readonly Absentee[], ledger: Ledger): LostMarking[] {
  return absentees.flatMap((absentee) => {
    const comments = ledger.list("comment", absentee.key).length;
    const holds = [
      ...ledger.list("mark", absentee.key).map(({ name, opinions }) => {
        const steps = opinions.flatMap(({ value }) => value?.steps ?? []);
        return `${targetText(name)} ${listed(steps.map(markText))}`;
      }),
      ...ledger.list("rubric", absentee.key).map(({ name }) => `marks for ${name}`),
      ...(comments > 0 ? [count(comments, "comment")] : []),
    ];
    return holds.length > 0 ? { ...absentee, holds: listed(holds) } : [];
  });
}

export function lostMarkingText({ who, holds }: LostMarking): string {
  return `The marking for ${who} has lost its student: ${holds}. It counts for nobody until you say in gradekit review whose it is, or set it aside.`;
}
