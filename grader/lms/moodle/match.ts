import type { Student } from "../../model/class-download.js";
import { someOf } from "../../support/text.js";
import { areDifferentNames, bareTitle, nameKey } from "../roster/keys.js";
import { byId, type Match, USE_MAP, unmatched } from "../roster/match.js";
import type { PeopleIndex } from "../roster/people-index.js";
import { describePerson, type Person } from "../roster/roster.js";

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
 * to agree too.
 */
export function match(student: Student, index: PeopleIndex): Match {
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
