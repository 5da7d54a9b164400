import type { Platform, Student } from "../../model/class-download.js";
import { someOf } from "../../support/text.js";
import { quizOwner } from "../canvas/quiz.js";
import { changesMark, presentComment, presentMark } from "./cells.js";
import { bareTitle, idKey, isMangled, numberKey } from "./keys.js";
import type { Match } from "./match.js";
import { describePerson, type Person, PLATFORM_TITLES, type Roster } from "./roster.js";

/** A row that gets a mark. */
export interface Filled {
  person: Person;
  student: Student;
  match: Match;
  /** The mark, as it is written in the upload. */
  text: string;
  hasComment: boolean;
}

/** Canvas's import takes a column for one of its own totals if these words, in this case, are anywhere in its title. */
const CANVAS_TOTAL = /(?:Current|Final) (?:Score|Points|Grade)|Override (?:Score|Grade)/;

/** What to tell the teacher, if Canvas would not import the column with this title. */
export function skippedByCanvas(title: string): string | undefined {
  const [words] = CANVAS_TOTAL.exec(title) ?? [];
  return (
    words &&
    `Canvas will skip every mark in upload.csv: its import ignores a column whose title holds "${words}". Rename the assignment in Canvas without those words, export the gradebook again, and run this again with the new file.`
  );
}

/** Canvas names a group's files after the group. A name that has no word of the student's own is likely one. */
function seemsCanvasGroup({ person, student, match }: Filled): boolean {
  if (isMangled(person.name) || quizOwner(student.lms?.returnAs)) return false;
  const inFileName = bareTitle(student.name ?? "");
  const words = person.name
    .split(/[\s-]+/)
    .map(bareTitle)
    .filter(Boolean);
  return match.people.length === 1 && inFileName !== "" && !words.some((word) => inFileName.includes(word));
}

/**
 * Moodle skips a row that was marked after the date in it. It writes that date in the teacher's language and reads it
 * as English, so in any other language every row that was ever marked is skipped.
 */
function isSkippedRegrade({ person, text, hasComment }: Filled, roster: Roster): boolean {
  const wasMarked = presentMark(person, roster) !== "" || presentComment(person, roster) !== "";
  if (!wasMarked || !(hasComment || changesMark(person, text, roster))) return false;
  const date = person.cells[roster.head[0].findIndex((title) => bareTitle(title.text) === "lastmodifiedgrade")];
  return !date || (/\d/.test(date.text) && !/day\b/.test(date.text));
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
      (row) => roster.platform === "moodle" && isSkippedRegrade(row, roster),
      (who) =>
        `Moodle reads a worksheet's dates only in English, so it will likely skip those who were marked before: ${who}. When you upload, tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet". That also overwrites marks entered since you downloaded the worksheet, so use a fresh one.`,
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
  const aboutRows = checks.flatMap(([applies, sentence]) => {
    const people = filled.filter(applies).map(({ person }) => describePerson(person));
    return people.length > 0 ? [sentence(someOf(people))] : [];
  });
  const skipped = roster.platform === "canvas" && skippedByCanvas(roster.head[0][roster.markColumn].text);
  return skipped ? [skipped, ...aboutRows] : aboutRows;
}
