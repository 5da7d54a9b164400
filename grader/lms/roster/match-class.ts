import type { Platform, Student } from "../../model/class-download.js";
import { groupBy } from "../../support/group-by.js";
import { listed } from "../../support/text.js";
import { lmsOf, lmsOfRoster } from "../list.js";
import type { Lms } from "../lms.js";
import { idKey, numberKey } from "./keys.js";
import { byId, byOwnId, hasOnlyAnId, type Match, USE_MAP, unmatched } from "./match.js";
import { PeopleIndex } from "./people-index.js";
import { describePerson, type Mapping, type Person, type Roster } from "./roster.js";

const NOBODY = "Nobody in the download was found on the roster, so upload.csv has no marks.";

/** Matches by the rule of the LMS that the download is from, without the mapping file. */
function ownMatcher(
  students: readonly Student[],
  roster: Roster,
  index: PeopleIndex,
  lms?: Lms,
): (student: Student) => Match {
  if (!lms) return (student) => byOwnId(student, index);
  if (!lms.rosterFormat || lms.platform === roster.platform) {
    return lms.matcher?.(index, students) ?? ((student) => byId(student, index));
  }
  const reason = `The download is from ${lms.title} and the roster from ${lmsOfRoster(roster).title}, so their ids differ. ${USE_MAP}`;
  return (student) => (hasOnlyAnId(student) ? byOwnId(student, index) : unmatched(reason));
}

function prefixesOf(id: string): string[] {
  return [...id.matchAll(/-/g)].map(({ index }) => id.slice(0, index + 1));
}

/**
 * Finds a student's lines in the mapping file. A clone is called `<classroom>-<assignment>-<GitHub name>`, with hyphens
 * anywhere, so only a prefix that most clones share is taken off: `ann` must not get the mark of `cs1-hw-mary-ann`.
 */
function mappingFinder(students: readonly Student[], roster: Roster): (student: Student) => Mapping[] {
  const lines = groupBy(roster.mappings, ({ from }) => numberKey(from) || idKey(from));
  const prefixes = students.flatMap(({ id }) => prefixesOf(id));
  const sharing = groupBy(prefixes, (prefix) => prefix);
  const isShared = (prefix: string): boolean =>
    (sharing.get(prefix)?.length ?? 0) > Math.max(1, students.length / 2) || prefix.endsWith(`${roster.assignment}-`);
  return ({ id, lms }) => {
    const shortened = prefixesOf(id)
      .filter(isShared)
      .map((prefix) => id.slice(prefix.length));
    const names = [id, ...shortened, ...(lms?.userName ? [lms.userName] : [])];
    return names.map((name) => lines.get(numberKey(name) || idKey(name))).find(Boolean) ?? [];
  };
}

function withMappings(own: Match, mappings: readonly Mapping[], index: PeopleIndex, keepsOwn: boolean): Match {
  if (mappings.length === 0) return own;
  const unknown = mappings.find(({ person }) => person === undefined);
  if (unknown) return unmatched(`The mapping file gives ${unknown.to}, which is not exactly one person on the roster.`);
  const mapped = mappings.flatMap(({ person }) => index.byId(person ?? ""));
  return { people: [...new Set([...(keepsOwn ? own.people : []), ...mapped])], isFirm: true, group: own.group };
}

/** A row that fits two pieces of work goes to the one that was matched by an id, or else to neither. */
function withoutConflicts(matches: Map<string, Match>): Map<string, Match> {
  const pairs = [...matches].flatMap(([id, { people, isFirm }]) => people.map((person) => ({ id, person, isFirm })));
  const byPerson = groupBy(pairs, ({ person }) => person.id);
  const settled = [...matches].map(([id, match]): [string, Match] => {
    const rivalsFor = (person: Person): string[] =>
      (byPerson.get(person.id) ?? [])
        .filter((other) => other.id !== id && (other.isFirm || !match.isFirm))
        .map((other) => other.id);
    const lost = match.people.filter((person) => rivalsFor(person).length > 0);
    if (lost.length === 0) return [id, match];
    const reason = `The work of ${listed(rivalsFor(lost[0]))} also fits the row of ${describePerson(lost[0])}. ${USE_MAP}`;
    return [id, { ...match, people: match.people.filter((person) => !lost.includes(person)), reason, possible: lost }];
  });
  return new Map(settled);
}

/** Decides whose rows each student's mark goes in, by the student's id. No row gets two. */
export function matchClass(roster: Roster, platform: Platform, students: readonly Student[]): Map<string, Match> {
  const lms = lmsOf(platform);
  const index = new PeopleIndex(roster.people);
  const ownMatch = ownMatcher(students, roster, index, lms);
  const mappingsOf = mappingFinder(students, roster);
  const keepsOwn = lms?.groupWorkUnder === "member" && platform === roster.platform;
  const matchOf = (student: Student): Match => {
    const match = withMappings(ownMatch(student), mappingsOf(student), index, keepsOwn);
    // Work that is mapped to several rows is a group's, though the roster does not say so.
    return lms?.groupWorkUnder === "group" && match.people.length > 1 ? { ...match, group: student.name } : match;
  };
  return withoutConflicts(new Map(students.map((student) => [student.id, matchOf(student)])));
}

/** Where no work has a row, or might have one, the fault is with the roster as a whole. This says what it likely is. */
export function mismatchOf(
  matched: { student: Student; match: Match }[],
  roster: Roster,
  platform: Platform,
): string | undefined {
  if (matched.length === 0 || matched.some(({ match }) => match.people.length > 0 || match.possible)) return undefined;
  const index = new PeopleIndex(roster.people);
  const named = matched.filter(({ student }) => index.byName(student.name ?? "").length > 0);
  const hasTheirNames = platform === roster.platform && named.length * 2 >= matched.length;
  const cause = hasTheirNames ? lmsOfRoster(roster).rosterFormat.whyIdsDiffer : undefined;
  const [{ student, match }] = matched;
  return `${NOBODY} ${cause ?? `Is the roster this class's? For example, ${student.id}: ${match.reason}`}`;
}
