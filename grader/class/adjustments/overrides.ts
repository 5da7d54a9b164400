import { type ClassEntry, TOTAL, targetOfPart } from "../../model/class-results.js";
import { flag } from "../../model/flag.js";
import { sumOfPoints } from "../../model/result.js";
import type { Rule } from "../overrides/rules.js";
import { type Instructions, isOnlySet, totalSetBy, withDecision, withPending } from "./adjustment.js";

/** A rule has no effect on work that was never graded. A change to a mark that is still to come is kept for then. */
function overridden(entry: ClassEntry, { target, mark, reason }: Rule): ClassEntry {
  if (mark === "waive") return entry;
  const part = entry.parts.find(({ id }) => targetOfPart(id) === target);
  const marked = target === TOTAL ? entry : part;
  if (typeof mark === "number") {
    const from = part && isOnlySet(part) ? null : marked?.score;
    return from === undefined ? entry : withDecision(entry, { kind: "override", target, from, to: mark, reason });
  }
  const from = marked?.score ?? null;
  if (!marked || from === null) {
    const pendingChanges = [...(entry.pendingChanges ?? []), { target, by: mark.by, reason }];
    return entry.parts.length > 0 ? { ...entry, pendingChanges } : entry;
  }
  const to = Math.min(Math.max(from, marked.maxScore), Math.max(0, sumOfPoints([from, mark.by])));
  const decided = withDecision(entry, { kind: "override", target, from, to, by: mark.by, reason });
  if (to !== from || mark.by <= 0) return decided;
  const doubt = `Your "plus ${mark.by}" to ${target} changed nothing, because it stops at the maximum. To go over that, use bonus in a policy.`;
  return { ...decided, flags: [...decided.flags, flag("plus-at-maximum", doubt, target)] };
}

const LOST_UNDER_TOTAL =
  "The group's total is set, so this member's own change to a part has no effect. Change their total instead.";

export function applyOverridesOfParts(entry: ClassEntry, { rules }: Instructions): ClassEntry {
  const own = rules.filter(({ target }) => target !== TOTAL);
  const isLost =
    !!entry.memberOf &&
    totalSetBy(rules)?.student === entry.memberOf &&
    own.some(({ student }) => student === entry.id);
  return withPending(own.reduce(overridden, entry), isLost ? [LOST_UNDER_TOTAL] : []);
}

export function applyOverrideOfTotal(entry: ClassEntry, { rules }: Instructions): ClassEntry {
  const decided = rules.filter(({ target }) => target === TOTAL).reduce(overridden, entry);
  if (decided.score !== null || entry.parts.length > 0 || rules.every(({ student }) => student === undefined))
    return decided;
  const doubt = "Your override cannot count while the work has no mark. Set the total to a number instead.";
  return { ...entry, flags: [...entry.flags, flag("change-without-mark", doubt)] };
}
