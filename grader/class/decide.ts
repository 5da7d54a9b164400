import type { Student, StudentWork } from "../model/class-download.js";
import { sumOfPoints } from "../model/result.js";
import { type FolderMemory, memoryAfter, readMemory } from "./folder-memory.js";
import { type Identities, identitiesOf } from "./identity/identity.js";
import { followTypedNames } from "./identity/typed-names.js";
import type { HandMarks } from "./marking/hand-marks.js";
import { readHandMarks } from "./marking/read.js";
import type { Overrides } from "./overrides/choose.js";
import { peopleOf } from "./overrides/people.js";
import { checkIdsOf, namesInOverrides, type Rule, rulesOf } from "./overrides/rules.js";
import type { Person } from "./overrides/students.js";
import type { ChosenPolicy } from "./policy/choose.js";
import { parsePolicy } from "./policy/parse.js";
import { namesInPolicy, type Policy, policyFor } from "./policy/policy.js";
import { type ClassTimes, timesOfClass } from "./policy/terms.js";
import { settingsOf } from "./settings.js";
import type { StoredClass } from "./stored-class.js";

/** The class that decisions are checked against. It can be known before anything is graded. */
export interface Scope {
  outline: StoredClass["outline"];
  people: Person[];
  identities: Identities;
  times: ClassTimes;
  isAnybodyCalledLate: boolean;
  /** Every check's id. It may be left empty unless a row of the overrides names a check. */
  checks: string[];
}

/** All that the teacher and the markers have said about a class, checked against it. */
export interface Decisions {
  scope: Scope;
  overrides: Overrides;
  /** The rules of the overrides file. */
  written: Rule[];
  policyFile: ChosenPolicy;
  policy?: Policy;
  hand: HandMarks;
  /** What the folder is to remember after this run. */
  memory: FolderMemory;
}

export interface DecidedClass extends Decisions {
  graded: StoredClass;
  /** The students of the other shards. */
  elsewhere?: Student[];
  /** What the teacher is told about how it was graded in this run. */
  notices?: string[];
}

/** The assignment's parts and maximum, as the policy makes them. */
function outlineUnder(policy: Policy | undefined, outline: StoredClass["outline"]): StoredClass["outline"] {
  if (!policy) return outline;
  const byHand = policy.byHand.map(({ id, points }) => ({ id, points, isByHand: true as const }));
  const parts = [...outline.parts, ...byHand].map((part) =>
    policy.bonusParts.includes(part.id) ? { ...part, isBonus: true as const } : part,
  );
  const maxScore = sumOfPoints(parts.flatMap(({ id, points }) => (policy.bonusParts.includes(id) ? [] : points)));
  return { ...outline, parts, maxScore };
}

export function scopeOfDownload(
  { outline, platform, roster }: Pick<StoredClass, "outline" | "platform" | "roster">,
  work: readonly StudentWork[],
): Scope {
  const people = peopleOf(work, platform, roster);
  const times = timesOfClass(work, people, platform, roster);
  const isAnybodyCalledLate = work.some(({ student }) => student.late || times.onRoster.get(student.id)?.late);
  const identities = identitiesOf(people, work, platform, roster?.platform);
  return { outline, people, identities, times, isAnybodyCalledLate, checks: [] };
}

export function scopeOf(graded: StoredClass): Scope {
  return { ...scopeOfDownload(graded, graded.work), checks: checkIdsOf(graded.work.map(({ result }) => result)) };
}

/** Refuses the first mistake in the policy or the overrides. The marks by hand are those in `folder`. */
export function readDecisions(folder: string, overrides: Overrides, policyFile: ChosenPolicy, scope: Scope): Decisions {
  const { identities, checks, isAnybodyCalledLate } = scope;
  const parsed = policyFile.file && parsePolicy(policyFile.file);
  const earlier = readMemory(folder);
  const typed = [...(parsed ? namesInPolicy(parsed) : []), ...namesInOverrides(overrides)];
  const { people, meanings } = followTypedNames(typed, earlier?.meanings ?? {}, scope.people, identities);
  const automatic = scope.outline.parts.map(({ id }) => id);
  const policy = parsed && policyFor(parsed, { people, automatic, isAnybodyCalledLate });
  const outline = outlineUnder(policy, scope.outline);
  const written = rulesOf(overrides, { people, parts: outline.parts, checks });
  const settings = settingsOf(written, policy);
  const hand = readHandMarks(folder, identities, { outline, policyParts: policy?.byHand ?? [], settings });
  const memory = memoryAfter(
    folder,
    earlier,
    settings.map(({ print }) => print),
    meanings,
  );
  return { scope, overrides, written, policyFile, policy, hand, memory };
}
