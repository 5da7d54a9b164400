import { textAt } from "../../support/csv.js";
import { UserError } from "../../support/user-error.js";
import type { RosterColumns, RosterFormat } from "../lms.js";
import { REFORMATTED_ID } from "../roster/filled-row.js";
import { EMAIL, FIRST_NAME, LAST_NAME, namesOf, type Sheet, USER_NAME } from "../roster/sheet.js";

const END_OF_LINE = "endoflineindicator";
const POINTS_GRADE = /^(.*?)\s*Points\s*Grade\s*(?:<.*>)?$/is;
const MAX_POINTS = /Max\s*Points:\s*(\d(?:[\d.,]|\s(?=\d))*)/i;

function findColumns(sheet: Sheet): RosterColumns {
  const [number, userName] = [sheet.column("orgdefinedid"), sheet.column(USER_NAME)];
  if (number === undefined && userName === undefined) {
    throw new UserError("it has neither an OrgDefinedId nor a Username column, and Brightspace needs one.");
  }
  if (sheet.column(END_OF_LINE) === undefined) {
    throw new UserError('it has no column "End-of-Line Indicator", which Brightspace needs. Export the grades again.');
  }
  const [first, last, email] = [FIRST_NAME, LAST_NAME, EMAIL].map((titles) => sheet.column(titles));
  const identity = sheet.all(`orgdefinedid|${USER_NAME}|${FIRST_NAME}|${LAST_NAME}|${END_OF_LINE}`);
  const address = email === undefined || /Grade|Symbol|</i.test(sheet.titles[email]) ? undefined : email;
  return {
    markColumns: sheet
      .where((title) => POINTS_GRADE.test(title))
      .map((column) => {
        const title = sheet.titles[column];
        return { column, title, name: title.replace(POINTS_GRADE, "$1"), maximum: MAX_POINTS.exec(title)?.[1] ?? "" };
      }),
    kept: address === undefined ? identity : [...identity, address],
    person: (row) => {
      const aliases = [number, userName, address].map((column) => textAt(row, column).replace(/^#/, ""));
      const id = aliases[0] || aliases[1];
      const names = namesOf(textAt(row, first), textAt(row, last));
      const isNote = names.name === "" && !row.cells.some(({ text }) => text.trim().startsWith("#"));
      return id && !isNote ? { id, aliases, userName: aliases[1], ...names } : undefined;
    },
  };
}

export const rosterFormat: RosterFormat = {
  recognises: (sheet) =>
    sheet.titles.length > 1 &&
    (sheet.column(`orgdefinedid|${END_OF_LINE}`) !== undefined || sheet.titles.some((title) => MAX_POINTS.test(title))),
  findColumns,
  whereMaximumIs: '"MaxPoints" in its title',
  accepts: { separators: ",", encodings: ["utf-8"], titles: ["OrgDefinedId", "Username", "End-of-Line Indicator"] },
  overMaximum: { does: 'will cap them, unless the grade item has "Can Exceed" ticked' },
  rowWarnings: [REFORMATTED_ID],
};
