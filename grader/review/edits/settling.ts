import { describeIdentity } from "../../class/identity/identity.js";
import type { Key } from "../../class/marking/action.js";
import { idsOf } from "../../class/marking/comments.js";
import { conflictsIn } from "../../class/marking/conflicts.js";
import { OWNER } from "../../class/marking/owners.js";
import { nameOfFlag } from "../../model/flag.js";
import { everyFlagOn } from "../../model/needs-a-look.js";
import { nameOf } from "../../report/wording.js";
import { count } from "../../support/text.js";
import type { IntentTo } from "../intent.js";
import type { MarkedClass } from "../marked-class.js";
import { type Edit, refuse, set, shown } from "./edit.js";

const SETTLED = "That has been settled meanwhile.";

export function clear(marked: MarkedClass, { reasons, isCleared, ...intent }: IntentTo<"clear">): Edit {
  const { entry, work } = shown(marked, intent);
  const names = new Set(everyFlagOn(entry).flatMap((flag) => (reasons.includes(flag.reason) ? nameOfFlag(flag) : [])));
  const value = isCleared ? { hash: intent.hash } : null;
  return {
    did: `${isCleared ? "Dealt with" : "Reopened"} ${count(names.size, "reason")} to look at ${nameOf(entry)}`,
    changes: [...names].flatMap((name) =>
      (isCleared ? [entry.id] : idsOf(work)).map((of) => set(marked, { kind: "cleared", of, name }, value)),
    ),
  };
}

function keepAllChanges(marked: MarkedClass, key: Key<"mark">, about: string): Edit {
  const values = marked.ledger.standing(key).opinions.flatMap(({ value }) => value ?? []);
  const steps = [...new Map(values.flatMap((value) => value.steps).map((step) => [step.id, step])).values()];
  if (steps.filter(({ mark }) => typeof mark === "number").length > 1)
    refuse("A mark cannot be set to two numbers. Keep one.");
  // To set a mark last would undo what the other marker added or took off.
  steps.sort((a, b) => Number(typeof b.mark === "number") - Number(typeof a.mark === "number"));
  return { did: `Kept every side of ${about}`, changes: [set(marked, key, { steps, hash: values[0].hash })] };
}

export function settle(marked: MarkedClass, { key, action }: IntentTo<"settle">): Edit {
  const { ledger, hand } = marked;
  if (key.kind === "edit") {
    if (!hand.disputes.some((one) => one.key.of === key.of && one.key.name === key.name)) refuse(SETTLED);
    return { did: `Kept this folder's version of ${key.name}`, changes: [set(marked, key, null)] };
  }
  const conflict =
    conflictsIn(ledger, hand.parts, [key.kind], key.of).find((one) => one.key.name === key.name) ?? refuse(SETTLED);
  if (action === undefined && key.kind === "mark")
    return keepAllChanges(marked, { ...key, kind: "mark" }, conflict.about);
  const kept = ledger.standing(key).opinions.find((opinion) => opinion.action.id === action) ?? refuse(SETTLED);
  return { did: `Sided with ${kept.action.marker} about ${conflict.about}`, changes: [set(marked, key, kept.value)] };
}

export function give(marked: MarkedClass, { lost, owner }: IntentTo<"give">): Edit {
  const { who } = marked.hand.lost.find(({ key }) => key === lost) ?? refuse(SETTLED);
  const identity =
    owner === null
      ? undefined
      : (marked.decided.scope.identities.get(owner) ?? refuse("That student is no longer in the class."));
  return {
    did: identity ? `Gave the marking for ${who} to ${describeIdentity(identity)}` : `Set aside the marking for ${who}`,
    changes: [set(marked, { kind: OWNER, of: lost, name: OWNER }, { student: owner })],
  };
}
