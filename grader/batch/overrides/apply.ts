import type { ClassEntry, ClassPart, Decision } from "../../result/class-results.js";
import { sumOfPoints } from "../../result/result.js";
import { type Rule, TOTAL } from "./rules.js";

type RuleFor = (target: string) => Rule | undefined;

function decidePart(part: ClassPart, ruleFor: RuleFor): { part: ClassPart; decisions: Decision[] } {
  const decisions: Decision[] = [];
  const whole = ruleFor(part.id);
  let score = part.score;
  const checks = part.checks.map((check) => {
    if (check.passed) return check;
    if (whole?.mark === "waive") return { ...check, waived: true as const };
    const rule = ruleFor(check.id);
    if (!rule) return check;
    score = Math.min(part.maxScore, sumOfPoints([score, check.points]));
    decisions.push({ kind: "waiver", target: check.id, from: 0, to: check.points, reason: rule.reason });
    return { ...check, waived: true as const };
  });
  if (whole && (whole.mark !== "waive" || score < part.maxScore)) {
    const to = whole.mark === "waive" ? part.maxScore : whole.mark;
    const kind = whole.mark === "waive" ? "waiver" : "override";
    decisions.push({ kind, target: part.id, from: score, to, reason: whole.reason });
    score = to;
  }
  return { part: decisions.length > 0 ? { ...part, score, checks, automaticScore: part.score } : part, decisions };
}

/** The entry with the teacher's decisions in force: checks first, then parts, then the total. */
export function applyRules(entry: ClassEntry, rules: readonly Rule[]): ClassEntry {
  const own = rules.filter(({ student }) => student === entry.id);
  const inForce = [...own, ...rules.filter(({ student }) => student === undefined)];
  const ruleFor: RuleFor = (target) => inForce.find((rule) => rule.target === target);
  const decided = entry.parts.map((part) => decidePart(part, ruleFor));
  const parts = decided.map(({ part }) => part);
  const decisions = decided.flatMap((part) => part.decisions);
  const sum = entry.score === null ? null : sumOfPoints(parts.map(({ score }) => score));
  const total = ruleFor(TOTAL);
  if (total && total.mark !== "waive") {
    decisions.push({ kind: "override", target: TOTAL, from: sum, to: total.mark, reason: total.reason });
    const adjustment = sumOfPoints([total.mark, -(sum ?? 0)]);
    return { ...entry, score: total.mark, parts, automaticScore: entry.score, adjustment, decisions };
  }
  if (entry.score === null && own.length > 0) {
    const doubt = "An override of one part cannot count while the rest has no mark. Override the total instead.";
    return { ...entry, doubts: [...entry.doubts, doubt] };
  }
  return decisions.length > 0 ? { ...entry, score: sum, parts, automaticScore: entry.score, decisions } : entry;
}
