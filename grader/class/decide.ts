import type { Student } from "../model/class-download.js";
import { sumOfPoints } from "../model/result.js";
import type { HandMarks } from "./marking/hand-marks.js";
import { readHandMarks } from "./marking/read.js";
import type { Overrides } from "./overrides/choose.js";
import { peopleOf } from "./overrides/people.js";
import { checkIdsOf, type Rule, rulesOf } from "./overrides/rules.js";
import type { Person } from "./overrides/students.js";
import type { ChosenPolicy } from "./policy/choose.js";
import { parsePolicy } from "./policy/parse.js";
import { type Policy, policyFor } from "./policy/policy.js";
import type { StoredClass } from "./stored-class.js";

/** All that the teacher and the markers have said about a class, checked against it. */
export interface Decisions {
  overrides: Overrides;
  /** The rules of the overrides file. */
  written: Rule[];
  /** Those, and the marks that were changed on the review page. */
  rules: Rule[];
  policyFile: ChosenPolicy;
  policy?: Policy;
  hand: HandMarks;
}

export interface DecidedClass extends Decisions {
  graded: StoredClass;
  /** The students of the other shards. */
  elsewhere?: Student[];
}

/** The assignment's parts and maximum, as the policy makes them. */
export function outlineUnder(policy: Policy | undefined, outline: StoredClass["outline"]): StoredClass["outline"] {
  if (!policy) return outline;
  const byHand = policy.byHand.map(({ id, points }) => ({ id, points, isByHand: true as const }));
  const parts = [...outline.parts, ...byHand].map((part) =>
    policy.bonusParts.includes(part.id) ? { ...part, isBonus: true as const } : part,
  );
  const maxScore = sumOfPoints(parts.flatMap(({ id, points }) => (policy.bonusParts.includes(id) ? [] : points)));
  return { ...outline, parts, maxScore };
}

interface Scope {
  outline: StoredClass["outline"];
  people: Person[];
  /** Every check's id. It may be left empty unless a row of the overrides names a check. */
  checks: string[];
}

export function scopeOf({ outline, work, platform, roster }: StoredClass): Scope {
  return { outline, people: peopleOf(work, platform, roster), checks: checkIdsOf(work.map(({ result }) => result)) };
}

export function isOverridden(written: readonly Rule[], { student, target }: Pick<Rule, "student" | "target">): boolean {
  return written.some((rule) => rule.student === student && rule.target === target);
}

/** A row of the overrides file takes the place of a change on the page, for the same student and target. */
export function rulesInForce(written: readonly Rule[], fromPage: readonly Rule[]): Rule[] {
  return [...written, ...fromPage.filter((rule) => !isOverridden(written, rule))];
}

/** Refuses the first mistake in the policy or the overrides. The marks by hand are those in `folder`. */
export function readDecisions(
  folder: string,
  overrides: Overrides,
  policyFile: ChosenPolicy,
  { outline, people, checks }: Scope,
): Decisions {
  const automatic = outline.parts.map(({ id }) => id);
  const policy = policyFile.file && policyFor(parsePolicy(policyFile.file), people, automatic);
  const { parts } = outlineUnder(policy, outline);
  const maxScore = sumOfPoints(parts.map(({ points }) => points));
  const written = rulesOf(overrides, { people, parts, maxScore, checks });
  // Marking knows a student by the download's name for them. The roster may spell it otherwise.
  const named = people.map(({ id, name, isOnRoster }) => (isOnRoster ? { id } : { id, name }));
  const hand = readHandMarks(folder, policy?.byHand ?? [], named);
  const present = new Set<string | undefined>(people.map(({ id }) => id));
  const fromPage = hand.rules.filter(({ student }) => present.has(student));
  return { overrides, written, rules: rulesInForce(written, fromPage), policyFile, policy, hand };
}
