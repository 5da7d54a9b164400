import { areDifferentNames, nameWordsKey } from "../../lms/roster/keys.js";
import type { Identities, Identity } from "./identity.js";

export type Verdict = "same" | "maybe" | "different" | "unknown";

function overlap(some: readonly string[] = [], others: readonly string[] = []): number {
  return some.filter((one) => others.includes(one)).length;
}

/** What each kind of id that both have says. A group that has gained or lost a member is neither the same nor another. */
function verdictsByKind(then: Identity, now: Identity): Map<string, Verdict> {
  const verdicts = new Map<string, Verdict>();
  for (const [kind, before] of Object.entries(then.people ?? {})) {
    const after = now.people?.[kind];
    const shared = overlap(before, after);
    if (after)
      verdicts.set(
        kind,
        shared === 0 ? "different" : shared === Math.max(before.length, after.length) ? "same" : "maybe",
      );
  }
  return verdicts;
}

/** An id can be given out again: another course has a participant 901 too. In anonymous marking, all have one name. */
function isSomebodyElse(then: Identity, now: Identity): boolean {
  const [before = [], after = []] = [then, now].map(({ names, hasNamesake }) => (hasNamesake ? [] : names));
  const agree = before.some((one) => after.some((other) => one === other || !areDifferentNames(one, other)));
  return (before.length > 0 && after.length > 0 && !agree) || verdictsByKind(then, now).get("email") === "different";
}

/** Whether something shows that these are not the very same people, whatever the ids say. */
export function areOtherPeople(then: Identity, now: Identity): boolean {
  const hasOtherMembers = [...verdictsByKind(then, now).values()].includes("maybe");
  return hasOtherMembers || (then.id === now.id ? isSomebodyElse(then, now) : compare(then, now) === "different");
}

function compare(then: Identity, now: Identity): Verdict {
  if (then.id === now.id) return areOtherPeople(then, now) ? "maybe" : "same";
  const verdicts = new Set(verdictsByKind(then, now).values());
  const [idsThen, idsNow] = [then, now].map(({ id, formerIds = [] }) => [id, ...formerIds]);
  if (verdicts.has("maybe")) return "maybe";
  if (overlap(idsThen, idsNow) + overlap(then.uploads, now.uploads) > 0) return "same";
  // What was said about one student's own work is not simply true of a group's.
  if (verdicts.has("same")) return verdicts.has("different") || (now.isMember && !then.isMember) ? "maybe" : "same";
  if (verdicts.has("different")) return "different";
  const [namesThen, namesNow] = [then, now].map(({ id, names = [] }) =>
    [id, ...names].map(nameWordsKey).filter(Boolean),
  );
  return overlap(namesThen, namesNow) > 0 || (then.hash && then.hash === now.hash) ? "maybe" : "unknown";
}

/** Somebody's id in the class as it is now, where evidence shows it. Otherwise, the ids of all whom they may be. */
export function whoIs(then: Identity, identities: Identities): { id?: string; maybe: string[] } {
  const own = identities.get(then.id);
  if (own && compare(then, own) === "same") return { id: own.id, maybe: [] };
  const verdicts = [...identities.values()].map((now) => ({ id: now.id, verdict: compare(then, now) }));
  const those = (verdict: Verdict): string[] => verdicts.filter((one) => one.verdict === verdict).map(({ id }) => id);
  const same = those("same");
  return same.length === 1 ? { id: same[0], maybe: [] } : { maybe: same.length > 0 ? same : those("maybe") };
}
