import type { Assignment } from "../../model/assignment.js";
import { flag } from "../../model/flag.js";
import { groupBy } from "../../support/group-by.js";
import { someOf } from "../../support/text.js";
import { type AttemptName, namesNobody, readAttemptName, tidyLabel } from "../pick/attempts/attempt-name.js";
import { isDated, orderAttempts } from "../pick/attempts/series.js";
import { SURELY_A_CLASS } from "./contents.js";
import type { SubmittedItem } from "./format.js";

/** An email address is one person's, so whatever file name follows its version makes no difference. */
export const ADDRESS_AND_VERSION: RegExp = /^([^@\s]+@[a-z\d.-]+\.[a-z]+)_(\d{1,4})(?:_|$)/i;
/** Stands for a name without a version, which is older than any that has one. */
const UNMARKED: AttemptName = { kind: "copy", label: "", readings: [0, 0], late: false };

interface VersionedItem {
  item: SubmittedItem;
  owner: string;
  version?: AttemptName;
}

/** What is left of a name without the assignment's, which every student's file may bear. */
export function withoutAssignment(name: string, { id }: Assignment): string {
  const words = id.match(/[\p{L}\d]+/gu) ?? [];
  return name.replace(new RegExp(`(?<![\\p{L}\\d])${words.join("[-_ ]?")}(?!\\p{L})`, "giu"), "");
}

function readName(item: SubmittedItem, assignment: Assignment, rosterIds: ReadonlySet<string>): VersionedItem {
  if (rosterIds.has(item.id)) return { item, owner: item.id };
  const [, address, number] = ADDRESS_AND_VERSION.exec(item.id) ?? [];
  const name = withoutAssignment(item.id, assignment);
  const version: AttemptName | undefined = address
    ? { kind: "word", label: address, readings: [Number(number), Number(number)], late: false }
    : readAttemptName(name);
  return { item, owner: version?.label ?? tidyLabel(name), version };
}

function namesOf(own: readonly VersionedItem[]): string {
  return someOf(own.map(({ item }) => item.node.name));
}

/** What the student is called without a version, so that it stays the same when another version comes. */
function idOf(own: readonly VersionedItem[]): string {
  const unmarked = own.find(({ version }) => !version || version.kind === "copy");
  return unmarked ? unmarked.item.id.replace(/(?<=.)[ _]*\(\d+\)$/, "") : own[0].owner;
}

function asOneStudent(own: readonly VersionedItem[], isSure: boolean, id: string = idOf(own)): SubmittedItem[] {
  const positions = orderAttempts(own.map(({ version }) => version ?? UNMARKED));
  const guess = `${namesOf(own)} were taken for versions of one student's work. If they are different students', rename them.`;
  const reason = [positions[0].flag?.reason, !isSure && guess].filter(Boolean).join(" ");
  const doubt = reason ? flag(isSure ? "attempt-order" : "whose-work", reason) : undefined;
  // A number cannot be put in order with a date, so then the versions are rivals.
  const isMixed = new Set(own.flatMap(({ version }) => (version ? [isDated(version)] : []))).size > 1;
  return own.map(({ item }, at) => {
    const { age, late, time } = positions[at];
    const order = isMixed ? { attempt: 0, late: late && age === 0 } : { attempt: own.length - age, late };
    return { ...item, ...order, id, formerIds: item.isCompanion ? [] : [item.id], time, flag: item.flag ?? doubt };
  });
}

/** Joins the items whose names differ only by a version, as `ann_v1.ts` and `ann_v2.ts` do. The version is no part of the id. */
export function joinVersions(
  items: readonly SubmittedItem[],
  assignment: Assignment,
  rosterIds: ReadonlySet<string>,
): SubmittedItem[] {
  const named = items.map((item) => readName(item, assignment, rosterIds));
  const groups = [...groupBy(named, ({ owner }) => owner.toLowerCase()).values()];
  const isNumbered = ({ version }: VersionedItem): boolean => version?.kind === "number";
  // `smith_1` and `smith_2` are two people, unless most of the class's names have such a number too.
  const numbered = groups.filter((own) => own.some(isNumbered) && !namesNobody(own[0].owner)).length;
  const numbersAreVersions = numbered > 1 && numbered * 2 > groups.length;
  const versioned = groups.filter((own) => own.some(({ version }) => version)).length;
  return groups.flatMap((own) => {
    const apart = own.map(({ item }) => item);
    if (own.every(({ version }) => !version)) return apart;
    const { owner } = own[0];
    const versions = new Set(apart.map(({ id }) => id)).size;
    const isKnown = rosterIds.has(owner) || owner.includes("@");
    const areFiles = apart.every(({ node }) => node.kind !== "folder");
    const mayCountPeople = own.some(isNumbered) && !(numbersAreVersions && areFiles);
    if (versions === 1) {
      // A number in the middle of a name, as in `hw_1_01_ann`, says too little by itself.
      const isUnclear = mayCountPeople || (own.some(isNumbered) && /[-_ ]{2}/.test(owner));
      // A lone folder's name is its id, although its date counts.
      const keepsName = !areFiles || (!isKnown && (isUnclear || namesNobody(owner)));
      return isUnclear && keepsName ? apart : asOneStudent(own, true, keepsName ? apart[0].id : undefined);
    }
    // Only `v2` and the like say that it is the same person again. Two Anns also give `ann (1)`, or two dates.
    const saysVersion = own.every(({ version }) => version?.kind === "word");
    if (isKnown) return asOneStudent(own, saysVersion);
    const mayBeClass = namesNobody(owner) || (versions > SURELY_A_CLASS && versioned === 1);
    if (!mayBeClass && !mayCountPeople) return asOneStudent(own, saysVersion && groups.length > 1);
    if (mayBeClass && !saysVersion && (namesNobody(owner) || mayCountPeople)) return apart;
    const doubt = `${namesOf(own)} were graded as different students. If they are versions of one student's work, keep only the newest.`;
    return apart.map((item) => ({ ...item, flag: item.flag ?? flag("whose-work", doubt) }));
  });
}
