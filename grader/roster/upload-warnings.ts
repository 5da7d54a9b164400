import type { Platform, Student } from "../find/class-download.js";
import { someOf } from "../find/pick/explain.js";
import { presentComment } from "./cells.js";
import { bareTitle, idKey, isMangled, numberKey } from "./keys.js";
import type { Match } from "./match.js";
import { describePerson, type Person, PLATFORM_TITLES, type Roster } from "./roster.js";

/** A row that gets a mark. */
export interface Filled {
  person: Person;
  student: Student;
  match: Match;
  hasComment: boolean;
}

/** Canvas names a group's files after the group. A name that has no word of the student's own is likely one. */
function seemsCanvasGroup({ person, student, match }: Filled): boolean {
  if (isMangled(person.name)) return false;
  const inFileName = bareTitle(student.name ?? "");
  const words = person.name
    .split(/[\s-]+/)
    .map(bareTitle)
    .filter(Boolean);
  return match.people.length === 1 && inFileName !== "" && !words.some((word) => inFileName.includes(word));
}

function hasSpoiltId({ person, student }: Filled): boolean {
  return (
    idKey(person.id) !== idKey(student.id) &&
    numberKey(person.id) !== "" &&
    numberKey(person.id) === numberKey(student.id)
  );
}

/** What the teacher should know before importing these rows. */
export function uploadWarnings(filled: readonly Filled[], roster: Roster, platform: Platform): string[] {
  const lms = PLATFORM_TITLES[roster.platform];
  const checks: [applies: (row: Filled) => boolean | undefined, sentence: (who: string) => string][] = [
    [({ person }) => person.locked, (who) => `${lms} will skip these marks, which are locked there: ${who}.`],
    [
      ({ person, hasComment }) => hasComment && presentComment(person, roster) !== "",
      (who) => `upload.csv replaces the feedback comment that is already there for ${who}.`,
    ],
    [
      (row) => platform === roster.platform && hasSpoiltId(row),
      (who) =>
        `A spreadsheet has dropped the leading zeros of these ids or reformatted them, and ${lms} may not know them: ${who}.`,
    ],
    [
      (row) => platform === "canvas" && roster.platform === "canvas" && seemsCanvasGroup(row),
      (who) =>
        `The work of ${who} bears another name, perhaps a group's. Its other members get the mark only through --map.`,
    ],
  ];
  return checks.flatMap(([applies, sentence]) => {
    const people = filled.filter(applies).map(({ person }) => describePerson(person));
    return people.length > 0 ? [sentence(someOf(people))] : [];
  });
}
