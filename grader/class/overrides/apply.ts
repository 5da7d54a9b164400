import { type ClassEntry, type ClassPart, type Decision, TOTAL, targetOfPart } from "../../model/class-results.js";
import { sumOfPoints } from "../../model/result.js";
import type { Rule } from "./rules.js";

/** The rules about a target, in the order in which they apply. */
type RulesFor = (target: string) => Rule[];

/** Nothing where the rule has no effect: a waiver of what was earned, or a change to no mark. */
function decide({ target, mark, reason }: Rule, from: number | null, most: number): Decision | undefined {
  if (typeof mark === "number") return { kind: "override", target, from, to: mark, reason };
  if (from === null) return undefined;
  if (mark === "waive") return from < most ? { kind: "waiver", target, from, to: most, reason } : undefined;
  const to = Math.min(most, Math.max(0, sumOfPoints([from, mark.by])));
  return { kind: "override", target, from, to, by: mark.by, reason };
}

function decidePart(part: ClassPart, rulesFor: RulesFor): { part: ClassPart; decisions: Decision[] } {
  const decisions: Decision[] = [];
  const whole = rulesFor(targetOfPart(part.id));
  let score = part.score;
  const checks = part.checks.map((check) => {
    if (check.passed) return check;
    if (whole.some(({ mark }) => mark === "waive")) return { ...check, waived: true as const };
    const [rule] = rulesFor(check.id);
    if (!rule) return check;
    score = Math.min(part.maxScore, sumOfPoints([score, check.points]));
    decisions.push({ kind: "waiver", target: check.id, from: 0, to: check.points, reason: rule.reason });
    return { ...check, waived: true as const };
  });
  for (const rule of whole) {
    const decision = decide(rule, score, part.maxScore);
    if (decision) decisions.push(decision);
    score = decision?.to ?? score;
  }
  return { part: decisions.length > 0 ? { ...part, score, checks, automaticScore: part.score } : part, decisions };
}

/** The entry with the teacher's decisions in force: checks first, then parts, then the total. */
export function applyRules(entry: ClassEntry, rules: readonly Rule[]): ClassEntry {
  const own = rules.filter(({ student }) => student === entry.id);
  const rulesFor: RulesFor = (target) => {
    const general = rules.filter((rule) => rule.student === undefined && rule.target === target);
    const rule = own.find((rule) => rule.target === target);
    if (!rule) return general;
    return typeof rule.mark === "object" ? [...general, rule] : [rule];
  };
  const decided = entry.parts.map((part) => decidePart(part, rulesFor));
  const parts = decided.map(({ part }) => part);
  const decisions = decided.flatMap((part) => part.decisions);
  const sum = entry.score === null ? null : sumOfPoints(parts.map(({ score }) => score));
  const [total] = rulesFor(TOTAL).map((rule) => decide(rule, sum, entry.maxScore));
  if (total) {
    const adjustment = sumOfPoints([total.to, -(sum ?? 0)]);
    return {
      ...entry,
      score: total.to,
      parts,
      automaticScore: entry.score,
      adjustment,
      decisions: [...decisions, total],
    };
  }
  if (entry.score === null && own.length > 0) {
    const doubt = "Your override cannot count while the work has no mark. Set the total to a number instead.";
    return { ...entry, doubts: [...entry.doubts, doubt] };
  }
  return decisions.length > 0 ? { ...entry, score: sum, parts, automaticScore: entry.score, decisions } : entry;
}
