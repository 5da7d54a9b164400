import type { Platform, Student } from "../../model/class-download.js";
import { groupBy } from "../../support/group-by.js";
import { listed } from "../../support/text.js";
import { brightspaceMatcher } from "../brightspace/match.js";
import { quizOwner } from "../canvas/quiz.js";
import { idKey, numberKey } from "./keys.js";
import { byId, byNames, byOwnId, inCanvasQuiz, inMoodle, type Match, USE_MAP, unmatched } from "./match.js";
import { PeopleIndex } from "./people-index.js";
import { describePerson, type Mapping, type Person, PLATFORM_TITLES, type Roster } from "./roster.js";

/** Matches by the rule of the download's own platform, without the mapping file. */
function matcher(
  students: readonly Student[],
  platform: Platform,
  roster: Roster,
  index: PeopleIndex,
): (student: Student) => Match {
  const inBrightspace = platform === "brightspace" && brightspaceMatcher(students, roster, index);
  return (student) => {
    const hasOnlyAnId = student.name === undefined && student.lms === undefined;
    if (platform === roster.platform && platform !== "brightspace") {
      const owner = platform === "canvas" && quizOwner(student.lms?.returnAs);
      if (owner) return inCanvasQuiz(owner, index);
      return platform === "moodle" ? inMoodle(student, index) : byId(student, index);
    }
    if (hasOnlyAnId || platform === "folders" || platform === "files" || platform === "git")
      return byOwnId(student, index);
    if (platform === "gradescope") return byNames(student, index);
    if (platform === roster.platform && inBrightspace) return inBrightspace(student);
    const [download, gradebook] = [PLATFORM_TITLES[platform], PLATFORM_TITLES[roster.platform]];
    return unmatched(
      `The download is from ${download} and the roster from ${gradebook}, so their ids differ. ${USE_MAP}`,
    );
  };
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
  const sharing = groupBy(
    students.flatMap(({ id }) => prefixesOf(id)),
    (prefix) => prefix,
  );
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

/** A row that two pieces of work claim goes to the one that claims it by an id, or else to neither. */
function settle(matches: Map<string, Match>): Map<string, Match> {
  const claims = [...matches].flatMap(([id, { people, isFirm }]) => people.map((person) => ({ id, person, isFirm })));
  const byPerson = groupBy(claims, ({ person }) => person.id);
  const settled = [...matches].map(([id, match]): [string, Match] => {
    const rivalsFor = (person: Person): string[] =>
      (byPerson.get(person.id) ?? [])
        .filter((other) => other.id !== id && (other.isFirm || !match.isFirm))
        .map((other) => other.id);
    const lost = match.people.filter((person) => rivalsFor(person).length > 0);
    if (lost.length === 0) return [id, match];
    const reason = `The work of ${listed(rivalsFor(lost[0]))} also fits the row of ${describePerson(lost[0])}. ${USE_MAP}`;
    return [
      id,
      { ...match, people: match.people.filter((person) => rivalsFor(person).length === 0), reason, possible: lost },
    ];
  });
  return new Map(settled);
}

/** Decides whose rows each student's mark goes in. No row gets two. */
export function join(roster: Roster, platform: Platform, students: readonly Student[]): Map<string, Match> {
  const index = new PeopleIndex(roster.people);
  const ownMatch = matcher(students, platform, roster, index);
  const mappingsOf = mappingFinder(students, roster);
  // A Canvas group's files bear one member's id, and the mapping file adds the other members.
  const keepsOwn = platform === "canvas" && roster.platform === "canvas";
  const matchOf = (student: Student): Match => {
    const match = withMappings(ownMatch(student), mappingsOf(student), index, keepsOwn);
    // A Moodle folder that is mapped to several rows is a group's, though the worksheet does not say so.
    return platform === "moodle" && match.people.length > 1 ? { ...match, group: student.name } : match;
  };
  return settle(new Map(students.map((student) => [student.id, matchOf(student)])));
}
