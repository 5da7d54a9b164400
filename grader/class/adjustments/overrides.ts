import { type ClassEntry, TOTAL, targetOfPart } from "../../model/class-results.js";
import { sumOfPoints } from "../../model/result.js";
import type { Rule } from "../overrides/rules.js";
import { type Instructions, withDecision } from "./adjustment.js";

/** A rule has no effect on a part that was never graded, and cannot change a mark that there is not. */
function overridden(entry: ClassEntry, { target, mark, reason }: Rule): ClassEntry {
  const marked = target === TOTAL ? entry : entry.parts.find(({ id }) => targetOfPart(id) === target);
  if (!marked || mark === "waive") return entry;
  const from = marked.score;
  if (typeof mark === "number") return withDecision(entry, { kind: "override", target, from, to: mark, reason });
  if (from === null) return entry;
  const to = Math.min(Math.max(from, marked.maxScore), Math.max(0, sumOfPoints([from, mark.by])));
  const decided = withDecision(entry, { kind: "override", target, from, to, by: mark.by, reason });
  if (to !== from || mark.by <= 0) return decided;
  const doubt = `Your "plus ${mark.by}" to ${target} changed nothing, because it stops at the maximum. To go over that, use bonus in a policy.`;
  return { ...decided, doubts: [...decided.doubts, doubt] };
}

export function applyOverridesOfParts(entry: ClassEntry, { rules }: Instructions): ClassEntry {
  return rules.filter(({ target }) => target !== TOTAL).reduce(overridden, entry);
}

export function applyOverrideOfTotal(entry: ClassEntry, { rules }: Instructions): ClassEntry {
  const decided = rules.filter(({ target }) => target === TOTAL).reduce(overridden, entry);
  if (decided.score !== null || entry.parts.length > 0 || rules.every(({ student }) => student === undefined))
    return decided;
  const doubt = "Your override cannot count while the work has no mark. Set the total to a number instead.";
  return { ...entry, doubts: [...entry.doubts, doubt] };
}
