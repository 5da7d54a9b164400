import { textAt } from "../../support/csv.js";
import { UserError } from "../../support/user-error.js";
import type { RosterColumns, RosterFormat } from "../lms.js";
import { readNumber } from "../roster/numbers.js";
import { EMAIL, type Sheet } from "../roster/sheet.js";
import { markColumnAmong, STATUS, timesOf } from "./times.js";
import { rowWarnings, writeComment } from "./upload.js";

const IDENTIFIER = /^\p{L}[^\d@]*(\d+)$/u;
const REQUIRED = ["Identifier", "Grade", "Last modified (grade)"];
const GROUP = "groupe?|grupp?[oea]?|groep|skupina|ryhmä|группа|グループ|小组";
const FULL_NAME = "fullname|vollständigername|nomcomplet|nombrecompleto|nomecompleto|volledigenaam";
const COMMENTS =
  ".*(?:feedback|comm?ent|komment|komentar|retroaliment|rétroaction|palaute|отзыв|フィードバック|评语).*";
const COURSE_GRADEBOOK =
  'it is an export of Moodle\'s course gradebook. Open the assignment and choose "Download grading worksheet".';
const LATE = /\b(?:late\b|laat|retard|ritardo|retraso|tarde|atras|spät|verspätet)/i;

function identifierColumn(sheet: Sheet): number {
  return sheet.column("identifier") ?? sheet.column("id|identifiant|identificador|identificativo|identificatie") ?? 0;
}

/** In any language it is the first column that holds one number all the way down, after one that could hold marks. */
function maximumColumn(sheet: Sheet): number | undefined {
  const rows = sheet.rows.filter((row) => IDENTIFIER.test(textAt(row, identifierColumn(sheet))));
  const holdsMaximum = (column: number): boolean =>
    rows.every(
      (row) =>
        textAt(row, column) === textAt(rows[0], column) &&
        /^[\d.,\s]*$/.test(textAt(row, column - 1)) &&
        (readNumber(textAt(row, column), ".") ?? 0) > 0,
    );
  const byTitle = sheet.column("maximumgrade|bestwertung|notemaximale|calificaciónmáxima");
  if (byTitle !== undefined || rows.length === 0) return byTitle;
  // Where everybody already has the same mark, the maximum is the second of two such columns.
  return sheet.where((_, column) => column > 1 && holdsMaximum(column) && !holdsMaximum(column + 1))[0];
}

function checkRequired(sheet: Sheet): void {
  if (sheet.column("scale|skala|barème|escala") !== undefined) {
    throw new UserError("the assignment is marked on a scale. Set its grade type to Point, and download it again.");
  }
  const missing = REQUIRED.filter((title) => sheet.column(title.toLowerCase().replace(/\W/g, "")) === undefined);
  if (missing.length > 0 && !missing.includes("Identifier")) {
    throw new UserError(`it has no column "${missing[0]}", which Moodle needs. Download the grading worksheet again.`);
  }
}

function findColumns(sheet: Sheet): RosterColumns {
  checkRequired(sheet);
  const identifier = identifierColumn(sheet);
  const maximum = maximumColumn(sheet);
  const mark = sheet.column("grade") ?? markColumnAmong(sheet.titles) ?? (maximum ?? 0) - 1;
  const students = sheet.rows.filter((row) => IDENTIFIER.test(textAt(row, identifier)));
  const status = sheet.column(STATUS);
  const group = sheet.column(GROUP);
  // An anonymous worksheet has no names: its second column is the status.
  const name = sheet.column(FULL_NAME) ?? (sheet.column("identifier") === undefined && status !== 1 ? 1 : undefined);
  const aliases = sheet.all(`${EMAIL}|idnumber|username`);
  const changeable = sheet.column("gradecanbechanged|bewertungkanngeändertwerden");
  const title = sheet.titles[mark];
  return {
    markColumns: [{ column: mark, title, name: title, maximum: students[0] ? textAt(students[0], maximum) : "" }],
    isForOneAssignment: true,
    kept: sheet.where(() => true),
    commentColumn: sheet.column("feedbackcomments") ?? sheet.all(COMMENTS).at(-1),
    person: (row) => {
      const id = IDENTIFIER.exec(textAt(row, identifier))?.[1];
      if (id === undefined) return undefined;
      return {
        id,
        aliases: [id, ...[identifier, ...aliases].map((column) => textAt(row, column))],
        name: textAt(row, name),
        spellings: [textAt(row, name)],
        group: textAt(row, group),
        late: LATE.test(textAt(row, status)),
        locked: /^(?:no|nein)$/i.test(textAt(row, changeable)),
      };
    },
  };
}

function recognises(sheet: Sheet): boolean {
  if (sheet.column("identifier") !== undefined) return sheet.column("grade|maximumgrade|status") !== undefined;
  const [first] = sheet.rows;
  const column = identifierColumn(sheet);
  const hasIdentifier =
    first !== undefined && IDENTIFIER.test(textAt(first, column)) && !/\d/.test(sheet.titles[column]);
  return hasIdentifier && sheet.where(() => true).length > 4 && maximumColumn(sheet) !== undefined;
}

export const rosterFormat: RosterFormat = {
  recognises,
  findColumns,
  whereMaximumIs: 'the column "Maximum Grade"',
  accepts: { separators: ",", encodings: ["utf-8"], titles: [...REQUIRED, "Feedback comments"] },
  noun: "grading worksheet",
  wrongExport: (sheet) =>
    sheet.column("lastdownloadedfromthiscourse|coursetotal.*") === undefined ? undefined : COURSE_GRADEBOOK,
  writeComment,
  timesOf,
  overMaximum: { skips: true, does: "would skip them, so upload.csv has the maximum in their place" },
  rowWarnings,
  whyIdsDiffer:
    "The worksheet has their names under other numbers, so it is likely another assignment's: Moodle numbers participants afresh for each. Download this assignment's grading worksheet.",
};
