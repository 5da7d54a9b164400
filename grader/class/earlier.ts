import { lmsOf } from "../lms/list.js";
import type { ClassEntry, ClassResults, Decision } from "../model/class-results.js";
import { withFlagsInWords } from "../model/needs-a-look.js";

/**
 * Each student's entry in the earlier run, by their id now. This only tells the teacher what has changed, and moves no
 * marking. Handing in can bring a new id, as in some exports, or for someone whom only the roster knew. There a name
 * counts, if one such id has gone and one has come.
 */
export function earlierEntries(earlier: ClassResults, results: ClassResults): Map<string, ClassEntry | undefined> {
  const before = new Map(earlier.submissions.map((entry) => [entry.id, entry]));
  const ids = new Set(results.submissions.map(({ id }) => id));
  const gone = earlier.submissions.filter(({ id }) => !ids.has(id));
  const come = results.submissions.filter(({ id }) => !before.has(id));
  const { numbersEachSubmission = false } = lmsOf(results.platform) ?? {};
  const underOtherId = ({ name, formerIds }: ClassEntry): ClassEntry | undefined => {
    const [was, is] = [gone, come].map((entries) => entries.filter((entry) => name && entry.name === name));
    const isNamed = was.length === 1 && is.length === 1 && (numbersEachSubmission || !was[0].hash);
    return gone.find(({ id }) => formerIds?.includes(id)) ?? (isNamed ? was[0] : undefined);
  };
  return new Map(results.submissions.map((entry) => [entry.id, before.get(entry.id) ?? underOtherId(entry)]));
}

/** Whether two decisions do the same, whatever mark they start from. */
export function isSameDecision(one: Decision, other: Decision): boolean {
  return (
    one.kind === other.kind &&
    one.target === other.target &&
    one.by === other.by &&
    (one.by !== undefined || one.to === other.to)
  );
}

/** The hash of the work that the teacher had before them when they wrote this row. */
function writtenFor(decision: Decision, before: ClassEntry, now: string | null): string | null {
  const same = before.decisions?.find((other) => isSameDecision(other, decision) && other.reason === decision.reason);
  if (!same) return before.hash ?? now;
  return same.writtenFor === undefined ? (before.hash ?? null) : same.writtenFor;
}

/** Marks each override that was written for other work. The mark stays, run after run, until its row is changed. */
export function withOutdatedOverrides(earlier: ClassResults, results: ClassResults): ClassResults {
  const entries = earlierEntries(earlier, results);
  const submissions = results.submissions.map((entry) => {
    const before = entries.get(entry.id);
    if (!before || !entry.decisions) return entry;
    const now = entry.hash ?? null;
    const decisions = entry.decisions.map((decision) => {
      const hash = decision.kind === "override" ? writtenFor(decision, before, now) : now;
      return hash === now ? decision : { ...decision, writtenFor: hash };
    });
    return withFlagsInWords({ ...entry, decisions });
  });
  return { ...results, submissions };
}
