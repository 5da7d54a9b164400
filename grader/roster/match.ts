import type { Platform, Student } from "../find/class-download.js";
import { someOf } from "../find/pick/explain.js";
import { listed } from "../support/text.js";
import { bareTitle, nameKey } from "./keys.js";
import { areDifferentNames } from "./names.js";
import { firstFound, type PeopleIndex } from "./people-index.js";
import { describePerson, type Person, PLATFORM_TITLES, type Roster } from "./roster.js";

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

function onlyOne(found: Person[], what: string, isFirm: boolean): Match {
  if (found.length === 1) return { people: found, isFirm };
  if (found.length === 0) return unmatched(`Nobody on the roster has ${what}.`);
  return unmatched(
    `${listed(found.map(describePerson))} ${found.length === 2 ? "both" : "all"} have ${what}. ${USE_MAP}`,
    found,
  );
}

function byId({ id }: Student, index: PeopleIndex): Match {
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
function inMoodle(student: Student, index: PeopleIndex): Match {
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

function inBrightspace({ name = "", lms }: Student, index: PeopleIndex, roster: Roster): Match {
  const hasUserNames = roster.people.some(({ userName }) => userName);
  const hasNames = roster.people.some((person) => person.name);
  if (lms?.userName && hasUserNames)
    return onlyOne(index.byUserName(lms.userName), `the user name ${lms.userName}`, true);
  const named = index.byName(name);
  if (named.length > 0) return onlyOne(named, `the name ${name}`, false);
  // The first word may be a user name of letters alone. It is not if it is just somebody's first name.
  const [first, ...others] = name.split(" ");
  const namedByRest = index.byName(others.join(" "));
  const couldBeUserName = first === first.toLowerCase() && others.length > 1;
  const users = index.byUserName(first).filter((user) => (hasNames ? namedByRest.includes(user) : couldBeUserName));
  if (users.length === 1) return { people: users, isFirm: true };
  if (hasNames) return onlyOne(!hasUserNames && couldBeUserName ? namedByRest : [], `the name ${name}`, false);
  return unmatched("The roster has no names to join by. Export it again with Last Name and First Name ticked.");
}

function byNames({ name = "", lms }: Student, index: PeopleIndex): Match {
  const matches = (lms?.members ?? [name]).map((member) => onlyOne(index.byName(member), `the name ${member}`, false));
  return matches.find(({ reason }) => reason) ?? { people: matches.flatMap(({ people }) => people), isFirm: false };
}

/** A folder or file that the teacher named, or somebody whom they have given a mark by hand. */
function byOwnId({ id }: Student, index: PeopleIndex): Match {
  const identified = index.byAnyId(id);
  const found = identified.length > 0 ? identified : index.byName(id);
  if (found.length === 0) return unmatched(`Nobody on the roster has the id or name ${id}. ${USE_MAP}`);
  return onlyOne(found, `the id or name ${id}`, identified.length > 0);
}

/** Matches by the rule of the download's own platform, without the mapping file. */
export function matchStudent(student: Student, platform: Platform, roster: Roster, index: PeopleIndex): Match {
  const hasOnlyAnId = student.name === undefined && student.lms === undefined;
  if (platform === roster.platform && platform !== "brightspace") {
    return platform === "moodle" ? inMoodle(student, index) : byId(student, index);
  }
  if (hasOnlyAnId || platform === "folders" || platform === "files" || platform === "git")
    return byOwnId(student, index);
  if (platform === "gradescope") return byNames(student, index);
  if (platform === roster.platform) return inBrightspace(student, index, roster);
  const [download, gradebook] = [PLATFORM_TITLES[platform], PLATFORM_TITLES[roster.platform]];
  return unmatched(
    `The download is from ${download} and the roster from ${gradebook}, so their ids differ. ${USE_MAP}`,
  );
}
