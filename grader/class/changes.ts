import {
  type ClassCheck,
  type ClassEntry,
  type ClassResults,
  type Decision,
  describeDecision,
  describePendingChange,
  type MarkChange,
} from "../model/class-results.js";
import { automaticTotal } from "../report/mark-steps.js";
import { earlierEntries, isSameDecision } from "./earlier.js";
import { partOfSlip } from "./slips.js";

function checkCauses(before: ClassEntry, after: ClassEntry): string[] {
  const checksOf = (entry: ClassEntry): Map<string, ClassCheck> =>
    new Map(entry.parts.flatMap(({ checks }) => checks.map((check) => [check.id, check] as const)));
  const [old, now] = [checksOf(before), checksOf(after)];
  const slipsOnlyIn = (one: typeof old, other: typeof old): string[] =>
    [...one.keys()].filter((id) => partOfSlip(id) && !other.has(id));
  // A slip comes first, since it is why the other checks of its part changed.
  const verdicts = [
    ...slipsOnlyIn(now, old).map((id) => `${id} is now charged`),
    ...slipsOnlyIn(old, now).map((id) => `${id} is no longer charged`),
  ];
  const weights: string[] = [];
  for (const check of now.values()) {
    const was = old.get(check.id);
    if (!was && partOfSlip(check.id)) continue;
    if (!was) verdicts.push(`${check.id} is new, and ${check.passed ? "passes" : "fails"}`);
    else if (was.passed !== check.passed) verdicts.push(`${check.id} now ${check.passed ? "passes" : "fails"}`);
    else if (was.points !== check.points) weights.push(`${check.id} is worth ${check.points}, not ${was.points}`);
  }
  for (const id of old.keys()) if (!now.has(id) && !partOfSlip(id)) verdicts.push(`${id} is no longer checked`);
  // A check that comes or goes shifts the worth of all beside it, which is no news.
  return verdicts.length > 0 ? verdicts : weights;
}

function decisionCauses(before: ClassEntry, after: ClassEntry): string[] {
  const lacks = (entry: ClassEntry, fits: (other: Decision) => boolean): boolean => !entry.decisions?.some(fits);
  const made = (after.decisions ?? []).filter((decision) => lacks(before, (d) => isSameDecision(d, decision)));
  const ended = (before.decisions ?? []).filter(({ kind, target }) =>
    lacks(after, (d) => d.kind === kind && d.target === target),
  );
  const [planned, known] = [after, before].map(({ pendingChanges = [] }) => pendingChanges.map(describePendingChange));
  return [
    ...made.map(describeDecision),
    ...planned.filter((change) => !known.includes(change)),
    ...ended.map(
      ({ kind, target }) =>
        `the ${kind === "late" ? "late penalty" : kind === "bonus" ? kind : `${kind} of ${target}`} no longer applies`,
    ),
  ];
}

function handCauses(before: ClassEntry, after: ClassEntry): string[] {
  const byHand = ({ parts }: ClassEntry, id: string): number | undefined =>
    parts
      .filter((part) => part.rubric?.length && part.id === id)
      .map(({ score, automaticScore = score }) => automaticScore)[0];
  const ids = new Set([...before.parts, ...after.parts].map(({ id }) => id));
  return [...ids].flatMap((id) => {
    const [was, is] = [byHand(before, id), byHand(after, id)];
    if (was === is) return [];
    return is === undefined ? `${id} is no longer marked` : `${id} was marked ${is} by hand`;
  });
}

function keepsAnOverride(before: ClassEntry, { decisions = [] }: ClassEntry): boolean {
  return decisions.some((now) => now.kind === "override" && before.decisions?.some((was) => isSameDecision(was, now)));
}

/** What matters most comes first, since the summary has space for only a few. */
function causesOf(before: ClassEntry, after: ClassEntry): string[] {
  const [was, is] = [automaticTotal(before), automaticTotal(after)];
  const causes = before.hash && after.hash && before.hash !== after.hash ? ["different code was handed in"] : [];
  if (keepsAnOverride(before, after) && (was !== is || before.hash !== after.hash)) {
    const moved = `the automatic mark went from ${was ?? "none"} to ${is ?? "none"}, but your decision stands`;
    causes.push(was === is ? "your decision stands" : moved);
  }
  causes.push(...handCauses(before, after), ...decisionCauses(before, after));
  if (was !== null && is !== null) causes.push(...checkCauses(before, after));
  else if (is !== null) causes.push("could be graded this time");
  else if (was !== null) causes.push(`not graded: ${after.reason}`);
  return causes.length > 0 ? causes : (after.waiting ?? (before.waiting ? ["the mark is no longer pending"] : []));
}

function hasChanged(before: ClassEntry, after: ClassEntry): boolean {
  return marksOf(before) !== marksOf(after) || (before.hash !== after.hash && keepsAnOverride(before, after));
}

function marksOf(entry: ClassEntry): string {
  return JSON.stringify([
    entry.score,
    automaticTotal(entry),
    entry.parts.map(({ score }) => score),
    entry.pendingChanges,
  ]);
}

/** Each student whose marks differ between two runs, or whose code does under an override, with what is behind it. */
export function changesBetween(earlier: ClassResults, results: ClassResults): MarkChange[] {
  const entries = earlierEntries(earlier, results);
  const remaining = new Set(earlier.submissions);
  const changes: MarkChange[] = [];
  for (const after of results.submissions) {
    const before = entries.get(after.id);
    if (before) remaining.delete(before);
    if (before && !hasChanged(before, after)) continue;
    const causes = before ? causesOf(before, after) : ["not in the earlier run"];
    changes.push({ id: after.id, name: after.name, from: before?.score ?? null, to: after.score, causes });
  }
  for (const { id, name, score } of remaining) {
    changes.push({ id, name, from: score, to: null, causes: ["not in this run"] });
  }
  return changes;
}
