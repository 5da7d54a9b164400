import type { Student } from "../../model/class-download.js";
import { idKey, numberKey } from "./keys.js";
import type { Match } from "./match.js";
import type { Person, Roster } from "./roster.js";

/** A row of the roster that gets a mark. */
export interface FilledRow {
  person: Person;
  student: Student;
  match: Match;
  /** As it is written in the upload. */
  mark: string;
  comment: string;
  /** What the roster has in the mark's cell now. */
  present: string;
  replacesMark: boolean;
  /** The student has earned more than the column is worth. */
  isOverMaximum: boolean;
  /** The work was downloaded from the LMS that the roster is from. */
  isFromSameLms: boolean;
}

/** Something that the teacher should know before importing certain rows. */
export interface RowWarning {
  applies(row: FilledRow, roster: Roster): boolean | undefined;
  /** `who` names the students of those rows, and `lms` is the title of the LMS. */
  text(who: string, lms: string): string;
}

export const REFORMATTED_ID: RowWarning = {
  applies: ({ person: { id }, student, isFromSameLms }) =>
    isFromSameLms && idKey(id) !== idKey(student.id) && numberKey(id) !== "" && numberKey(id) === numberKey(student.id),
  text: (who, lms) =>
    `A spreadsheet has dropped the leading zeros of these ids or reformatted them, and ${lms} may not know them: ${who}.`,
};
