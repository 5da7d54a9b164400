import type { HandPart } from "../../model/by-hand.js";
import type { ClassEntry, ClassPart } from "../../model/class-results.js";
import { sumOfParts, sumOfPoints } from "../../model/result.js";
import { listed } from "../../support/text.js";
import { type Instructions, totalSetBy, withoutTotal, withPending } from "./adjustment.js";

function marked({ id, points, start, rubric }: HandPart, chosen: readonly string[]): ClassPart {
  const items = rubric.filter((item) => chosen.includes(item.id));
  const sum = sumOfPoints([start, ...items.map((item) => item.points)]);
  return { id, score: Math.min(points, Math.max(0, sum)), maxScore: points, checks: [], rubric: items };
}

/** Adds the parts that a person has marked, or that an override is about to, and all else that the markers said. */
export function applyMarksByHand(entry: ClassEntry, { handParts = [], marks, rules }: Instructions): ClassEntry {
  const { chosen = {}, comments = [], cleared = [], flags = [], pending = [], conflicts = [] } = marks ?? {};
  const told = {
    ...withPending(entry, [...conflicts, ...pending]),
    ...(comments.length > 0 && { comments }),
    ...(cleared.length > 0 && { clearedFlags: cleared }),
    flags: [...entry.flags, ...flags],
  };
  const isOverridden = ({ id }: ClassPart): boolean =>
    rules.some(({ target, mark }) => target === id && typeof mark !== "object");
  const added = handParts
    .map((part) => marked(part, Object.hasOwn(chosen, part.id) ? chosen[part.id] : []))
    .filter((part) => part.rubric?.length || isOverridden(part));
  if (entry.score === null || added.length === 0) return told;
  const parts = [...entry.parts, ...added];
  return { ...told, parts, score: sumOfParts(parts) };
}

export function stillToMarkText(parts: readonly string[]): string {
  return `${listed(parts)} ${parts.length > 1 ? "are" : "is"} still to be marked by hand.`;
}

/** Until every part has a mark there is no total, since a sum without one would count it as 0. */
export function pendingUntilMarkedByHand(entry: ClassEntry, { handParts = [], rules }: Instructions): ClassEntry {
  const missing = handParts.map(({ id }) => id).filter((id) => !entry.parts.some((part) => part.id === id));
  const total = totalSetBy(rules);
  if (missing.length === 0 || entry.score === null || (total && !total.awaitsHandParts)) return entry;
  const reason = stillToMarkText(missing);
  return { ...withPending(entry, [reason]), score: null, reason };
}

/** While it is not settled what counts, any total would be one side's. */
export function pendingUntilSettled(entry: ClassEntry, { marks }: Instructions): ClassEntry {
  return marks?.conflicts.length && entry.score !== null ? withoutTotal(entry) : entry;
}
