import type { Student } from "../../model/class-download.js";
import { listed, someOf } from "../../support/text.js";
import { possibleIds } from "../canvas/quiz.js";
import { bareTitle, nameKey } from "./keys.js";
import { areDifferentNames } from "./names.js";
import { firstFound, type PeopleIndex } from "./people-index.js";
import { describePerson, type Person } from "./roster.js";

/** Whose rows a piece of work belongs in. */
export interface Match {
  people: Person[];
  /** By an id. It outweighs a match by a name or a group. */
  isFirm: boolean;
  group?: string;
  /** Why there are no `people`. */
  reason?: string;
  /** The rows that it might belong in. */
  possible?: Person[];
}

export const USE_MAP = "Join them with --map, or enter the mark by hand.";

export function unmatched(reason: string, possible?: Person[]): Match {
  return { people: [], isFirm: false, reason, possible };
}

export function onlyOne(found: Person[], what: string, isFirm: boolean): Match {
  if (found.length === 1) return { people: found, isFirm };
  if (found.length === 0) return unmatched(`Nobody on the roster has ${what}.`);
  return unmatched(
    `${listed(found.map(describePerson))} ${found.length === 2 ? "both" : "all"} have ${what}. ${USE_MAP}`,
    found,
  );
}

export function byId({ id }: Student, index: PeopleIndex): Match {
  if (id.startsWith("anon_") && index.byId(id).length === 0) {
    return unmatched("The work is anonymous. Post the grades in Canvas, then download the submissions again.");
  }
  return onlyOne(
    firstFound(
      () => index.byId(id),
      () => index.byNumber(id),
    ),
    `the id ${id}`,
    true,
  );
}

/** Canvas runs a name into the user id, keeping only its ASCII. The roster's names show where the one ends. */
export function inCanvasQuiz(owner: string, index: PeopleIndex): Match {
  const ascii = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, "");
  const ids = possibleIds(owner);
  const possible = ids.flatMap(index.byId);
  const exact = possible.filter(({ id, spellings }) => spellings.some((name) => ascii(name + id) === ascii(owner)));
  const alike = index.byId(ids[0] ?? "").filter(({ name }) => !areDifferentNames(owner, name));
  const [person, rival] = exact.length > 0 ? exact : alike;
  if (person && !rival) return { people: [person], isFirm: true };
  return unmatched(
    `Nobody on the roster has the name and id that are run together in ${owner}, so the id shown may be wrong. ${USE_MAP}`,
  );
}

/** In anonymous marking, the word that starts the worksheet's identifiers stands in for a name, in Moodle's language. */
function isAnonymous(name: string, { id, aliases }: Person): boolean {
  const identifiers = [`Participant ${id}`, ...aliases].map(bareTitle);
  return [name, name + id].some((text) => identifiers.includes(bareTitle(text)) && bareTitle(text).endsWith(id));
}

function namesSomebodyElse(name: string, person: Person, index: PeopleIndex): boolean {
  if (isAnonymous(name, person) || isAnonymous(person.name, person)) return false;
  return index.byName(name).length > 0 || areDifferentNames(name, person.name);
}

/** Moodle puts everybody who is not in exactly one group in its default group, so they need not have worked together. */
function inDefaultGroup(name: string, members: Person[]): Match {
  if (members.length === 1) return { people: members, isFirm: false, group: name };
  if (members.length === 0) return unmatched(`The work has no number, and the roster no group ${name}. ${USE_MAP}`);
  const who = someOf(members.map(describePerson));
  return unmatched(
    `Everybody without a group of their own shares this work, and any may have done it: ${who}. ${USE_MAP}`,
    members,
  );
}

/**
 * A participant's number can also be a group's, or somebody else's in another assignment's worksheet. So the name has
 * to bear it out.
 */
export function inMoodle(student: Student, index: PeopleIndex): Match {
  const { name = "" } = student;
  const own = byId(student, index);
  const [person] = own.people;
  const bearsName = person !== undefined && person.name !== "" && nameKey(name).endsWith(nameKey(person.name));
  const members = index.byGroup(name);
  if (name !== "" && /\D/.test(student.id)) return inDefaultGroup(name, members);
  if (bearsName) return own;
  if (members.length > 0) return { people: members, isFirm: false, group: name };
  if (name === "" || !person?.name) return own;
  if (person.group) return unmatched(`The roster has no group or participant called ${name}. ${USE_MAP}`);
  if (!namesSomebodyElse(name, person, index)) return own;
  return unmatched(`The work is named ${name}, but the roster's number ${person.id} is ${person.name}. ${USE_MAP}`);
}

export function byNames({ name = "", lms }: Student, index: PeopleIndex): Match {
  const matches = (lms?.members ?? [name]).map((member) => onlyOne(index.byName(member), `the name ${member}`, false));
  return matches.find(({ reason }) => reason) ?? { people: matches.flatMap(({ people }) => people), isFirm: false };
}

/** A folder or file that the teacher named, or somebody whom they have given a mark by hand. */
export function byOwnId({ id }: Student, index: PeopleIndex): Match {
  const identified = index.byAnyId(id);
  const found = identified.length > 0 ? identified : index.byName(id);
  if (found.length === 0) return unmatched(`Nobody on the roster has the id or name ${id}. ${USE_MAP}`);
  return onlyOne(found, `the id or name ${id}`, identified.length > 0);
}
