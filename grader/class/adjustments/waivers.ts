import { type ClassEntry, type ClassPart, type Decision, targetOfPart } from "../../model/class-results.js";
import { partOfSlip } from "../slips.js";
import { type Instructions, isOnlySet, withDecision } from "./adjustment.js";

function waiversOf(part: ClassPart, reasons: Map<string, string>): Decision[] {
  const waiver = (target: string, from: number | null, to: number): Decision[] => {
    // To waive `play/slip` is to waive every slip in play, however many a student has.
    const reason = reasons.get(target) ?? (partOfSlip(target) && reasons.get(`${part.id}/slip`));
    return reason === undefined ? [] : [{ kind: "waiver", target, from, to, reason }];
  };
  const whole = targetOfPart(part.id);
  if (reasons.has(whole) && isOnlySet(part)) return waiver(whole, null, part.maxScore);
  if (reasons.has(whole)) return part.score < part.maxScore ? waiver(whole, part.score, part.maxScore) : [];
  return part.checks.flatMap(({ id, passed, points }) => (passed ? [] : waiver(id, 0, points)));
}

function withWaivedChecks(part: ClassPart, waived: Set<string>): ClassPart {
  const isWaived = (id: string): boolean => waived.has(id) || waived.has(targetOfPart(part.id));
  const checks = part.checks.map((check) =>
    !check.passed && isWaived(check.id) ? { ...check, waived: true as const } : check,
  );
  return { ...part, checks };
}

/** Gives the points of a failed check, or of a whole part. A waiver of what was earned anyway leaves no trace. */
export function applyWaivers(entry: ClassEntry, { rules }: Instructions): ClassEntry {
  const reasons = new Map(rules.filter(({ mark }) => mark === "waive").map(({ target, reason }) => [target, reason]));
  const decisions = entry.parts.flatMap((part) => waiversOf(part, reasons));
  if (decisions.length === 0) return entry;
  const waived = new Set(decisions.map(({ target }) => target));
  return decisions.reduce(withDecision, { ...entry, parts: entry.parts.map((part) => withWaivedChecks(part, waived)) });
}
