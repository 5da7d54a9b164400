import type { Assignment } from "../../model/assignment.js";
import { groupBy } from "../../support/group-by.js";
import { someOf } from "../../support/text.js";
import { type AttemptName, namesNobody, readAttemptName, tidyLabel } from "../pick/attempts/attempt-name.js";
import { isDated, placings } from "../pick/attempts/series.js";
import { SURELY_A_CLASS } from "./contents.js";
import type { Claim } from "./form.js";

/** An address is one person's, so whatever file name follows its version makes no difference. */
const ADDRESS_AND_VERSION = /^([^@\s]+@[a-z\d.-]+\.[a-z]+)_(\d{1,4})(?:_|$)/i;
const UNMARKED: AttemptName = { kind: "copy", label: "", readings: [0, 0], late: false };

interface Named {
  claim: Claim;
  owner: string;
  version?: AttemptName;
}

/** What is left of a name without the assignment's, which every student's file may bear. */
export function withoutAssignment(name: string, { id }: Assignment): string {
  const words = id.match(/[\p{L}\d]+/gu) ?? [];
  return name.replace(new RegExp(`(?<![\\p{L}\\d])${words.join("[-_ ]?")}(?!\\p{L})`, "giu"), "");
}

function readName(claim: Claim, assignment: Assignment, rosterIds: ReadonlySet<string>): Named {
  if (rosterIds.has(claim.id)) return { claim, owner: claim.id };
  const [, address, number] = ADDRESS_AND_VERSION.exec(claim.id) ?? [];
  const name = withoutAssignment(claim.id, assignment);
  const version: AttemptName | undefined = address
    ? { kind: "word", label: address, readings: [Number(number), Number(number)], late: false }
    : readAttemptName(name);
  return { claim, owner: version?.label ?? tidyLabel(name), version };
}

function namesOf(own: readonly Named[]): string {
  return someOf(own.map(({ claim }) => claim.entry.name));
}

function asOneStudent(own: readonly Named[], isSure: boolean): Claim[] {
  const id = own.find(({ version }) => !version)?.claim.id ?? own[0].owner;
  const placed = placings(own.map(({ version }) => version ?? UNMARKED));
  const doubts = [
    placed[0].doubt,
    isSure
      ? undefined
      : `${namesOf(own)} were taken for versions of one student's work. If they are different students', rename them.`,
  ];
  const doubt = doubts.filter(Boolean).join(" ") || undefined;
  // A number cannot be put in order with a date, so then the versions are rivals.
  const isMixed = new Set(own.flatMap(({ version }) => (version ? [isDated(version)] : []))).size > 1;
  return own.map(({ claim }, at) => {
    const { age, late } = placed[at];
    return {
      ...claim,
      id,
      attempt: isMixed ? 0 : own.length - age,
      late: late && age === 0,
      doubt: claim.doubt ?? doubt,
    };
  });
}

/** Joins the claims whose names differ only by a version, as `ann_v1.ts` and `ann_v2.ts` do. Others keep their ids. */
export function joinVersions(
  claims: readonly Claim[],
  assignment: Assignment,
  rosterIds: ReadonlySet<string>,
): Claim[] {
  const named = claims.map((claim) => readName(claim, assignment, rosterIds));
  const groups = [...groupBy(named, ({ owner }) => owner.toLowerCase()).values()];
  const isNumbered = ({ version }: Named): boolean => version?.kind === "number";
  // `smith_1` and `smith_2` are two people, unless most of the class's names have such a number too.
  const numbered = groups.filter((own) => own.some(isNumbered) && !namesNobody(own[0].owner)).length;
  const numbersAreVersions = numbered > 1 && numbered * 2 > groups.length;
  const versioned = groups.filter((own) => own.some(({ version }) => version)).length;
  return groups.flatMap((own) => {
    const apart = own.map(({ claim }) => claim);
    if (apart.every(({ id }) => id === apart[0].id) || own.every(({ version }) => !version)) return apart;
    const { owner } = own[0];
    // Only `v2` and the like say that it is the same person again. Two Anns also give `ann (1)`, or two dates.
    const saysVersion = own.every(({ version }) => version?.kind === "word");
    if (rosterIds.has(owner) || owner.includes("@")) return asOneStudent(own, saysVersion);
    const areFiles = apart.every(({ entry }) => entry.kind !== "folder");
    const mayCountPeople = own.some(isNumbered) && !(numbersAreVersions && areFiles);
    const mayBeClass = namesNobody(owner) || (own.length > SURELY_A_CLASS && versioned === 1);
    if (!mayBeClass && !mayCountPeople) return asOneStudent(own, saysVersion && groups.length > 1);
    if (mayBeClass && !saysVersion && (namesNobody(owner) || mayCountPeople)) return apart;
    const doubt = `${namesOf(own)} were graded as different students. If they are versions of one student's work, keep only the newest.`;
    return apart.map((claim) => ({ ...claim, doubt: claim.doubt ?? doubt }));
  });
}
