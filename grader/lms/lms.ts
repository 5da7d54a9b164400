import type { DownloadFormat } from "../intake/download/format.js";
import type { Student } from "../model/class-download.js";
import type { LmsGuide } from "../report/lms-guide.js";
import type { Row } from "../support/csv.js";
import type { RowWarning } from "./roster/filled-row.js";
import type { Match } from "./roster/match.js";
import type { PeopleIndex } from "./roster/people-index.js";
import type { Person, Roster } from "./roster/roster.js";
import type { Sheet } from "./roster/sheet.js";

/** All that is particular to one LMS. Each has a folder here, and a line in list.ts. */
export interface Lms extends DownloadFormat, LmsGuide {
  /** Absent if it has no gradebook to fill. Its work is then matched to any other LMS's roster. */
  rosterFormat?: RosterFormat;
  /** How to find the rows that a student's mark belongs in. Without it, that is the row with the student's id. */
  matcher?(index: PeopleIndex, students: readonly Student[]): (student: Student) => Match;
  /** What a group's work is filed under. A mapping file adds to a member's row, and takes the place of a group's. */
  groupWorkUnder?: "member" | "group";
  /** Its ids belong to submissions and not to people, so a student who hands in again has a new one. */
  numbersEachSubmission?: boolean;
  /** Where it says when work was handed in, to follow "in". Absent if it does not. */
  timesAreIn?: string;
}

/** The gradebook file that an LMS exports (the roster), and that goes back to it with the marks (the upload). */
export interface RosterFormat {
  /** What the LMS calls the file, if not "gradebook". */
  noun?: string;
  recognises(sheet: Sheet): boolean;
  /** What to tell a teacher who has given another of this LMS's exports by mistake. */
  wrongExport?(sheet: Sheet): string | undefined;
  /** Throws a `UserError` if the file lacks what the import needs. */
  findColumns(sheet: Sheet): RosterColumns;
  /** What to tell a teacher whose file gives no maximum. */
  whereMaximumIs: string;
  /** What the import reads without being told, and the titles that it knows only in this spelling. */
  accepts: { separators: string; encodings: string[]; titles: string[] };
  /** Where commas separate the cells, the import needs quotes round every one. */
  quotesEveryCell?: boolean;
  /** Words that the LMS writes in the place of a mark that has not been given. */
  noMarkYet?: RegExp;
  /** A plain comment as the import wants it in the `commentColumn`. */
  writeComment?(comment: string, roster: Roster): string;
  /** If the import would skip the column with this title: a `warning` in full, and `advice` for the last steps. */
  skipsColumn?(title: string): { warning: string; advice: string } | undefined;
  /** What the file says about when a person's work came, and when it was due. */
  timesOf?(person: Person, roster: Roster): RosterTimes;
  /** What the import does with a mark over the maximum. Absent where it takes the mark. */
  overMaximum?: {
    /** It would leave the student without a mark, so the upload has the maximum instead. */
    skips?: boolean;
    /** To follow the LMS's name. */
    does: string;
  };
  rowWarnings: RowWarning[];
  /** The likely cause when the roster has the names of this LMS's download, and none of its ids. */
  whyIdsDiffer?: string;
}

/** They are written as an attempt's `handedIn` is. */
export interface RosterTimes {
  handedIn?: string;
  /** When the person's extension ends. `null` if they have one, and its date cannot be read. */
  extension?: string | null;
}

/** What is where in one gradebook file. */
export interface RosterColumns {
  /** The columns that marks can be imported into. */
  markColumns: MarkColumn[];
  /** The file is about one assignment, so the mark column need not bear its name. */
  isForOneAssignment?: boolean;
  /** The columns that go into the upload beside the mark's. */
  kept: number[];
  commentColumn?: number;
  /** Rows that are no student's, and that the import needs. */
  extraRows?: Row[];
  /** Nothing for a row that is no student's. */
  person(row: Row): Omit<Person, "cells"> | undefined;
}

export interface MarkColumn {
  column: number;
  /** Its title without what the LMS adds to it. */
  name: string;
  /** As it is written, or empty if the file does not say. */
  maximum: string;
  title: string;
}
