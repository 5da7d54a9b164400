import type { Action, Change, Key, Kind, ValueOf } from "../class/marking/action.js";
import { anchorAt } from "../class/marking/anchor.js";
import { commentsOn, hashOfWork } from "../class/marking/comments.js";
import { conflictsIn, markText, targetText } from "../class/marking/conflicts.js";
import type { GradedWork } from "../class/stored-class.js";
import { TOTAL } from "../model/class-results.js";
import { type Location, sumOfPoints } from "../model/result.js";
import { nameOf } from "../report/wording.js";
import { count } from "../support/text.js";
import { UserError } from "../support/user-error.js";
import type { Intent, IntentTo } from "./intent.js";
import type { MarkedClass, MarkedStudent } from "./marked-class.js";
import { targetsOf } from "./student-view.js";

export type Deed = Pick<Action, "did" | "changes" | "undoes">;

function refuse(message: string): never {
  throw new UserError(message);
}

function set<K extends Kind>({ ledger }: MarkedClass, key: Key<K>, value: ValueOf<K> | null): Change {
  return { ...key, value, replaces: ledger.standing(key).latest } as Change;
}

function shown(marked: MarkedClass, { student, hash }: { student: string; hash: string | null }): MarkedStudent {
  const found = marked.students.get(student) ?? refuse("That student is no longer in the class.");
  return hashOfWork(found.work) === hash ? found : refuse("Other work counts for this student now. Look at it first.");
}

function choose(marked: MarkedClass, intent: IntentTo<"choose">): Deed {
  const { entry } = shown(marked, intent);
  const rubric = marked.hand.parts.find(({ id }) => id === intent.part)?.rubric ?? [];
  const item = rubric.find(({ id }) => id === intent.item) ?? refuse("That item is no longer in the rubric.");
  const key = { kind: "rubric", of: entry.id, name: intent.part } as const;
  const { value, opinions } = marked.ledger.standing(key);
  if (opinions.length > 1) refuse(`Markers disagree about ${intent.part}. First choose whose marks to keep.`);
  const isChosen = (id: string): boolean => (id === item.id ? intent.isChosen : !!value?.items.includes(id));
  const items = rubric
    .map(({ id }) => id)
    .filter(isChosen)
    .sort();
  return {
    did: `${intent.isChosen ? "Chose" : "Took back"} "${item.text}" for ${nameOf(entry)}`,
    changes: [set(marked, key, items.length > 0 ? { items, hash: intent.hash } : null)],
  };
}

function commentAt(work: GradedWork, text: string, line: Location | undefined): ValueOf<"comment"> {
  return { text, on: line && work.submission && anchorAt(work.submission, line), hash: hashOfWork(work) };
}

function comment(marked: MarkedClass, intent: IntentTo<"comment">): Deed {
  const { entry } = shown(marked, intent);
  const others = intent.mistake === undefined ? [] : (marked.mistakes.get(intent.mistake) ?? []);
  const lines = new Map([...others, [entry.id, intent.on]]);
  const changes = [...marked.students.values()]
    .filter(({ entry }) => lines.has(entry.id))
    .map(({ work, entry: { id } }) =>
      set(marked, { kind: "comment", of: id, name: intent.id }, commentAt(work, intent.text, lines.get(id))),
    );
  return {
    did: `Wrote a comment for ${changes.length > 1 ? count(changes.length, "student") : nameOf(entry)}`,
    changes,
  };
}

/** Whoever saves a comment on the whole work again has seen that work. The others' comments stay as they were placed. */
function reword(marked: MarkedClass, { id, text, isForAll, ...intent }: IntentTo<"reword">): Deed {
  const { entry, work } = shown(marked, intent);
  const changes = (isForAll ? marked.ledger.ownersOf("comment", id) : [entry.id]).flatMap((of) => {
    const key = { kind: "comment", of, name: id } as const;
    const before = marked.ledger.standing(key).value;
    if (!before) return [];
    const isSeen = of === entry.id && !commentsOn(work, marked.ledger).find((one) => one.id === id)?.comment.on;
    return set(marked, key, text === null ? null : { ...before, text, ...(isSeen && { hash: intent.hash }) });
  });
  if (changes.length === 0) refuse("That comment has been deleted, or markers disagree about it.");
  const whom = changes.length > 1 ? count(changes.length, "student") : nameOf(entry);
  return { did: `${text === null ? "Deleted" : "Reworded"} a comment for ${whom}`, changes };
}

function changeMark(marked: MarkedClass, { target, change, ...intent }: IntentTo<"change">): Deed {
  const { entry } = shown(marked, intent);
  const key = { kind: "mark", of: entry.id, name: target } as const;
  const what = `${targetText(target)} of ${nameOf(entry)}`;
  if (!change) return { did: `Removed the change to ${what}`, changes: [set(marked, key, null)] };
  const { maxScore } =
    targetsOf(marked, entry).find((one) => one.target === target) ?? refuse("This work has no such part.");
  // Bonus parts can take a total beyond its maximum.
  const most = target === TOTAL ? sumOfPoints(marked.outline.parts.map(({ points }) => points)) : maxScore;
  const points = typeof change.mark === "number" ? change.mark : Math.abs(change.mark.by);
  if (points < 0 || points > most) refuse(`Write a number from 0 to ${most}.`);
  if (typeof change.mark !== "number" && entry.parts.length === 0) {
    refuse("This work has no mark to add to or take from. Set the total instead.");
  }
  if (marked.isOverridden(entry.id, target)) {
    refuse(`A row of overrides.csv decides ${what}, and counts before this page. Change or delete that row.`);
  }
  return { did: `Changed ${what}: ${markText(change)}`, changes: [set(marked, key, { ...change, hash: intent.hash })] };
}

function clear(marked: MarkedClass, { reasons, isCleared, ...intent }: IntentTo<"clear">): Deed {
  const { entry } = shown(marked, intent);
  const value = isCleared ? { hash: intent.hash } : null;
  return {
    did: `${isCleared ? "Dealt with" : "Reopened"} ${count(reasons.length, "reason")} to look at ${nameOf(entry)}`,
    changes: reasons.map((name) => set(marked, { kind: "cleared", of: entry.id, name }, value)),
  };
}

function editItem(marked: MarkedClass, { part, item, text, points }: IntentTo<"edit">): Deed {
  const inPolicy = marked.policyParts.find(({ id }) => id === part) ?? refuse("That part is no longer in the policy.");
  if (Math.abs(points) > inPolicy.points) refuse(`Write a number from -${inPolicy.points} to ${inPolicy.points}.`);
  const original = inPolicy.rubric.find(({ id }) => id === item);
  const was = original && { text: original.text, points: original.points };
  return {
    did: `Made "${text}" worth ${points} in ${part}`,
    changes: [set(marked, { kind: "item", of: part, name: item }, { text, points, was })],
  };
}

function settle(marked: MarkedClass, { key, action }: IntentTo<"settle">): Deed {
  const kept = marked.ledger.standing(key).opinions.find((opinion) => opinion.action.id === action);
  const conflict = conflictsIn(marked.ledger, marked.hand.parts, [key.kind], key.of).find(
    (one) => one.key.name === key.name,
  );
  if (!kept || !conflict) refuse("That conflict has been settled meanwhile.");
  return { did: `Sided with ${kept.action.marker} about ${conflict.about}`, changes: [set(marked, key, kept.value)] };
}

function undo({ ledger }: MarkedClass, { action }: IntentTo<"undo">): Deed {
  const { did, undoes } = ledger.actions.get(action) ?? refuse("That action is no longer in the marking files.");
  const original = undoes ? ledger.actions.get(undoes) : undefined;
  return { did: original ? `Redone: ${original.did}` : `Undone: ${did}`, undoes: action, changes: [] };
}

/** What an intent changes, as things stand. One that cannot be carried out is refused with the reason. */
export function deedOf(marked: MarkedClass, intent: Intent): Deed {
  switch (intent.to) {
    case "choose":
      return choose(marked, intent);
    case "comment":
      return comment(marked, intent);
    case "reword":
      return reword(marked, intent);
    case "change":
      return changeMark(marked, intent);
    case "clear":
      return clear(marked, intent);
    case "edit":
      return editItem(marked, intent);
    case "settle":
      return settle(marked, intent);
    case "undo":
      return undo(marked, intent);
  }
}
