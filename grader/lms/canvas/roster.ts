import { type Row, textAt } from "../../support/csv.js";
import { UserError } from "../../support/user-error.js";
import type { RosterColumns, RosterFormat } from "../lms.js";
import { type FilledRow, REFORMATTED_ID } from "../roster/filled-row.js";
import { bareTitle, isMangled } from "../roster/keys.js";
import { namesOf, type Sheet } from "../roster/sheet.js";
import { quizOwner } from "./quiz.js";

const IDENTITY = "Student|LastName|FirstName|ID|SIS User ID|SIS Login ID|Integration ID|Root Account|Section".split(
  "|",
);
const TOTAL = /\b(?:score|grade|points)$/i;
/** Canvas's import takes a column for one of its own totals if these words, in this case, are anywhere in its title. */
const SKIPPED_TITLE = /(?:Current|Final) (?:Score|Points|Grade)|Override (?:Score|Grade)/;
const ASSIGNMENT = /^(.*)\(\d+\)$/s;

function findColumns(sheet: Sheet): RosterColumns {
  const id = sheet.column("id");
  if (id === undefined) throw new UserError("it has no ID column, which Canvas needs. Export the gradebook again.");
  const assignments = sheet.where((title) => ASSIGNMENT.test(title));
  const known = sheet.all(IDENTITY.map(bareTitle).join("|"));
  // Without English titles, the columns before the first assignment have to do.
  const end = Math.min(sheet.column("section") ?? assignments[0], assignments[0]);
  const kept = [...known, ...sheet.where((title, column) => column < end && !TOTAL.test(title))];
  const withoutId = sheet.rows.filter((row) => textAt(row, id) === "");
  const points =
    withoutId.find((row) => row.cells.some(({ text }) => bareTitle(text) === "pointspossible")) ??
    sheet.rows.slice(0, 2).find((row) => withoutId.includes(row) && textAt(row, 0) !== "");
  const isPostingRow = (row: Row): boolean =>
    row.cells.every(({ text }) => /^(?:manual posting|muted|)$/i.test(text.trim()));
  const [first, last, student] = ["firstname", "lastname", "student"].map((title) => sheet.column(title));
  const aliases = sheet.all("id|sisuserid|sisloginid|integrationid");
  const login = sheet.column("sisloginid");
  return {
    markColumns: assignments.map((column) => ({
      column,
      title: sheet.titles[column],
      name: sheet.titles[column].replace(ASSIGNMENT, "$1"),
      maximum: points ? textAt(points, column) : "",
    })),
    kept,
    extraRows: [...withoutId.filter(isPostingRow), ...(points ? [points] : [])],
    person: (row) => {
      if (!/^\d/.test(textAt(row, id))) return undefined;
      const [surname, ...given] = textAt(row, student ?? 0).split(/,\s*/);
      const names =
        last === undefined ? namesOf(given.join(" "), surname) : namesOf(textAt(row, first), textAt(row, last));
      return {
        id: textAt(row, id),
        aliases: aliases.map((column) => textAt(row, column)),
        userName: textAt(row, login),
        ...names,
        isTest: names.name === "Test Student",
      };
    },
  };
}

function skipsColumn(title: string): { warning: string; advice: string } | undefined {
  const [words] = SKIPPED_TITLE.exec(title) ?? [];
  if (!words) return undefined;
  return {
    warning: `Canvas will skip every mark in upload.csv: its import ignores a column whose title holds "${words}". Rename the assignment in Canvas without those words, export the gradebook again, and run this again with the new file.`,
    advice: "Canvas would skip its marks. Rename the assignment, as the warning above says.",
  };
}

/** Canvas names a group's files after the group. A name that has no word of the student's own is likely one. */
function seemsGroupWork({ person, student, match, isFromSameLms }: FilledRow): boolean {
  if (!isFromSameLms || isMangled(person.name) || quizOwner(student.lms?.returnAs)) return false;
  const inFileName = bareTitle(student.name ?? "");
  const words = person.name.split(/[\s-]+/).map(bareTitle);
  return match.people.length === 1 && inFileName !== "" && !words.some((word) => word && inFileName.includes(word));
}

export const rosterFormat: RosterFormat = {
  recognises: (sheet) =>
    sheet.column("sisloginid|sisuserid") !== undefined ||
    (sheet.column("id") !== undefined &&
      (sheet.all("student|lastname|section").length > 1 || sheet.titles.some((title) => ASSIGNMENT.test(title)))),
  findColumns,
  whereMaximumIs: 'the row "Points Possible"',
  accepts: { separators: ",;", encodings: ["utf-8"], titles: IDENTITY },
  skipsColumn,
  rowWarnings: [
    REFORMATTED_ID,
    {
      applies: seemsGroupWork,
      text: (who) =>
        `The work of ${who} bears another name, perhaps a group's. Its other members get the mark only through --map.`,
    },
  ],
};
