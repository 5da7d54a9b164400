import { textAt } from "../../support/csv.js";
import { UserError } from "../../support/user-error.js";
import type { RosterColumns, RosterFormat } from "../lms.js";
import { REFORMATTED_ID } from "../roster/filled-row.js";
import { FIRST_NAME, LAST_NAME, namesOf, type Sheet, USER_NAME } from "../roster/sheet.js";

const IDENTITY = `${LAST_NAME}|${FIRST_NAME}|${USER_NAME}|studentid|lastaccess|availability|childcourseid`;
const COLUMN_ID = /\|\s*\d+$/;
/** A calculated column has words between the colon and the number: `Total Pts: up to 110`. */
const POINTS = /^(.*?)\[[^[\]:]*:\s*([^[\]\d]*)(\d(?:[\d.,]|\s(?=\d))*)[^[\]]*\][^[\]]*$/s;

function findColumns(sheet: Sheet): RosterColumns {
  const graded = sheet.where((title) => COLUMN_ID.test(title) || POINTS.test(title));
  const inEnglish = sheet.column("lastname|firstname|studentid") !== undefined;
  const userName = sheet.column(USER_NAME) ?? (!inEnglish && graded[0] > 2 ? 2 : undefined);
  if (userName === undefined) {
    throw new UserError("it has no Username column, which Blackboard needs. Download it again.");
  }
  const [last, first] = [sheet.column(LAST_NAME), sheet.column(FIRST_NAME)];
  const studentId = sheet.column("studentid") ?? (!inEnglish && graded[0] > 3 ? 3 : undefined);
  return {
    markColumns: sheet
      .where((title) => COLUMN_ID.test(title))
      .flatMap((column) => {
        const title = sheet.titles[column];
        const [, name = title.replace(COLUMN_ID, ""), upTo, maximum = ""] = POINTS.exec(title) ?? [];
        return upTo ? [] : [{ column, title, name, maximum }];
      }),
    kept: inEnglish ? sheet.all(IDENTITY) : [userName, ...sheet.where((_, column) => column < graded[0])],
    person: (row) => {
      const id = textAt(row, userName);
      const names = namesOf(textAt(row, first), textAt(row, last));
      const aliases = [id, textAt(row, studentId)];
      return id === "" ? undefined : { id, aliases, userName: id, ...names, isTest: id.endsWith("_previewuser") };
    },
  };
}

export const rosterFormat: RosterFormat = {
  recognises: (sheet) =>
    sheet.titles.length > 1 &&
    (sheet.titles.some((title) => /\]\s*\|\s*\d+$/.test(title)) ||
      sheet.all("username|studentid|lastaccess|availability").length > 2 ||
      (sheet.column("username") !== undefined && sheet.titles.some((title) => COLUMN_ID.test(title)))),
  findColumns,
  whereMaximumIs: '"[Total Pts: ...]" in its title',
  accepts: { separators: ",\t", encodings: ["utf-8", "utf-16le"], titles: ["Username"] },
  quotesEveryCell: true,
  // "Needs Grading", in any language.
  noMarkYet: /^\D{4,}$/,
  rowWarnings: [REFORMATTED_ID],
};
