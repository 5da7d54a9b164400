import { type ClassEntry, TOTAL } from "../../model/class-results.js";
import { sumOfPoints } from "../../model/result.js";
import { count } from "../../support/text.js";
import { countsLateness, isCutOff, type Lateness } from "../policy/lateness.js";
import type { Policy } from "../policy/policy.js";
import { type Instructions, totalSetBy, withDecision, withPending } from "./adjustment.js";

const ONLY_LATE = "Late, but the download does not say by how much.";
const ASK = "To settle it, add the student under daysLate or handedIn in your policy.";

function reasonFor(lateness: Lateness, policy: Policy): string {
  const { days = 0, handedIn, due, isCommit } = lateness;
  const { percentPerDay, mostPercent, cutOffDays = 0 } = policy;
  const cap = days * percentPerDay > mostPercent ? ` and ${mostPercent}% at most` : "";
  const rule = isCutOff(lateness, policy)
    ? `and work that is ${cutOffDays > 0 ? `more than ${count(cutOffDays, "day")} ` : ""}late earns nothing`
    : `at ${percentPerDay}% a day${cap}`;
  const times = handedIn ? `: ${isCommit ? "committed" : "handed in"} ${handedIn}, due ${due}` : "";
  return `${count(days, "day")} late, ${rule}${times}`;
}

/** Each day that has begun costs its share of the maximum. Where the days are not known, the mark is pending. */
export function applyLateness(
  graded: ClassEntry,
  { policy, lateness, attemptInDoubt = [], rules }: Instructions,
): ClassEntry {
  if (!policy || !lateness) return graded;
  const { days, handedIn, isOpen, why = ONLY_LATE } = lateness;
  const matters = graded.parts.length > 0 && !graded.isStarter && !totalSetBy(rules);
  const asks = isOpen && countsLateness(policy) ? [`${why} ${ASK}`] : [];
  const entry = withPending(graded, matters ? [...attemptInDoubt, ...asks] : []);
  if (days === undefined) return { ...entry, handedIn };
  const timed = { ...entry, late: days > 0, daysLate: days, handedIn };
  const from = entry.score;
  const percent = Math.min(days * policy.percentPerDay, policy.mostPercent);
  const isRefused = isCutOff(lateness, policy);
  if (from === null || (percent === 0 && !isRefused)) return timed;
  const by = 0 - (isRefused ? from : sumOfPoints([(entry.maxScore * percent) / 100]));
  const to = Math.max(0, sumOfPoints([from, by]));
  return withDecision(timed, { kind: "late", target: TOTAL, from, to, by, reason: reasonFor(lateness, policy) });
}
