import { randomUUID } from "node:crypto";
import type { MarkStep } from "../../class/marking/action.js";
import { outOf, rowFor } from "../../class/marking/changed-marks.js";
import { markText, targetText } from "../../class/marking/conflicts.js";
import { membersOf } from "../../class/members.js";
import { isWithin, mostFor } from "../../class/overrides/rules.js";
import { workIdOf } from "../../model/class-download.js";
import { type ClassEntry, TOTAL } from "../../model/class-results.js";
import { nameOf } from "../../report/wording.js";
import type { IntentTo } from "../intent.js";
import type { MarkedClass } from "../marked-class.js";
import { type Edit, refuse, set, shown } from "./edit.js";

export function choose(marked: MarkedClass, intent: IntentTo<"choose">): Edit {
  const { entry } = shown(marked, intent);
  const rubric = marked.hand.parts.find(({ id }) => id === intent.part)?.rubric ?? [];
  const item = rubric.find(({ id }) => id === intent.item) ?? refuse("That item is no longer in the rubric.");
  const key = { kind: "rubric", of: workIdOf(entry), name: intent.part } as const;
  const { value, opinions } = marked.ledger.standing(key);
  if (opinions.length > 1) refuse(`Markers disagree about ${intent.part}. First choose whose marks to keep.`);
  const isChosen = (id: string): boolean => (id === item.id ? intent.isChosen : !!value?.items.includes(id));
  const items = rubric
    .map(({ id }) => id)
    .filter(isChosen)
    .sort();
  const whose = marked.students.get(key.of)?.entry ?? entry;
  return {
    did: `${intent.isChosen ? "Chose" : "Took back"} "${item.text}" for ${nameOf(whose)}`,
    changes: [set(marked, key, items.length > 0 ? { items, hash: intent.hash } : null)],
  };
}

export function editItem(marked: MarkedClass, { part, item, text, points }: IntentTo<"edit">): Edit {
  const inPolicy =
    marked.hand.context.policyParts.find(({ id }) => id === part) ?? refuse("That part is no longer in the policy.");
  if (Math.abs(points) > inPolicy.points) refuse(`Write a number from -${inPolicy.points} to ${inPolicy.points}.`);
  const original = inPolicy.rubric.find(({ id }) => id === item);
  const was = original && { text: original.text, points: original.points };
  return {
    did: `Made "${text}" worth ${points} in ${part}`,
    changes: [set(marked, { kind: "item", of: part, name: item }, { text, points, was })],
  };
}

/** The parts that a person has still to mark. */
export function unmarkedParts({ hand }: MarkedClass, { parts }: ClassEntry): string[] {
  return parts.length === 0 ? [] : hand.parts.map(({ id }) => id).filter((id) => !parts.some((part) => part.id === id));
}

function stepOf(
  marked: MarkedClass,
  entry: ClassEntry,
  { target, step: id = randomUUID(), change }: IntentTo<"change">,
): MarkStep | undefined {
  if (!change) return undefined;
  const { mark, reason, skipsHandParts } = change;
  const most = (entry.parts.length > 0 || target === TOTAL) && mostFor(target, marked.outline.parts);
  if (typeof most !== "number") refuse("This work has no such part.");
  if (!isWithin(mark, most)) refuse(`Write a number from 0 to ${most}.`);
  if (typeof mark !== "number") {
    return entry.parts.length > 0
      ? { id, mark, reason }
      : refuse("This work has no mark to add to or take from. Set the total instead.");
  }
  const awaitsHandParts = (target === TOTAL && !skipsHandParts && unmarkedParts(marked, entry).length > 0) || undefined;
  return { id, mark, reason, outOf: outOf(target, marked), awaitsHandParts };
}

/** Changes to one mark add up. It can be set only once, so a new number takes the place of an earlier one. */
export function changeMark(marked: MarkedClass, intent: IntentTo<"change">): Edit {
  const { entry } = shown(marked, intent);
  const { target, member } = intent;
  const whose = member === undefined ? entry : membersOf(entry.id, marked.decided).find(({ id }) => id === member);
  if (!whose) refuse("That student is no longer in this group.");
  const key = { kind: "mark", of: whose.id, name: target } as const;
  const what = `${targetText(target)} of ${whose.name || whose.id}`;
  const { value, opinions } = marked.ledger.standing(key);
  if (opinions.length > 1) refuse(`Markers disagree about ${what}. First choose whose change to keep.`);
  const step = stepOf(marked, entry, intent);
  if (step && rowFor(whose.id, target, marked.hand.context))
    refuse(`A row of overrides.csv decides ${what}, and counts before this page. Change or delete that row.`);
  const isSet = ({ mark }: MarkStep): boolean => typeof mark === "number";
  const before = step || intent.step !== undefined ? (value?.steps ?? []) : [];
  const kept = before.filter((one) => one.id === intent.step || !(step && isSet(step) && isSet(one)));
  const steps = kept.some(({ id }) => id === intent.step)
    ? kept.flatMap((one) => (one.id === intent.step ? (step ?? []) : one))
    : [...kept, ...(step ? [step] : [])];
  return {
    did: step ? `Changed ${what}: ${markText(step)}` : `Removed a change to ${what}`,
    changes: [set(marked, key, steps.length > 0 ? { steps, hash: intent.hash } : null)],
  };
}
