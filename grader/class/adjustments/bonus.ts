import { type ClassEntry, TOTAL } from "../../model/class-results.js";
import { sumOfPoints } from "../../model/result.js";
import { type Instructions, withDecision } from "./adjustment.js";

/** Bonus points may take a mark past the maximum. */
export function applyBonus(entry: ClassEntry, { policy }: Instructions): ClassEntry {
  const own =
    policy?.bonus.filter(({ student = entry.id }) => student === entry.id || student === entry.memberOf) ?? [];
  const parts = entry.parts.map((part) =>
    policy?.bonusParts.includes(part.id) ? { ...part, isBonus: true as const } : part,
  );
  return own.reduce<ClassEntry>(
    (before, { points: by, reason }) =>
      before.score === null
        ? before
        : withDecision(before, {
            kind: "bonus",
            target: TOTAL,
            from: before.score,
            to: sumOfPoints([before.score, by]),
            by,
            reason,
          }),
    { ...entry, parts },
  );
}
