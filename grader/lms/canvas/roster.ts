import { type Row, textAt } from "../../support/csv.js";
import { UserError } from "../../support/user-error.js";
import { bareTitle } from "../roster/keys.js";
import { type Layout, namesOf, type Plan } from "../roster/layout.js";
import type { Sheet } from "../roster/sheet.js";

const IDENTITY = [
  "Student",
  "LastName",
  "FirstName",
  "ID",
  "SIS User ID",
  "SIS Login ID",
  "Integration ID",
  "Root Account",
  "Section",
];
const TOTAL = /\b(?:score|grade|points)$/i;
const ASSIGNMENT = /^(.*)\(\d+\)$/s;

function plan(sheet: Sheet): Plan {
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
    whereMaximumIs: 'the row "Points Possible"',
    kept,
    extraRows: [...withoutId.filter(isPostingRow), ...(points ? [points] : [])],
    exactTitles: IDENTITY,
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

export const canvas: Layout = {
  platform: "canvas",
  recognises: (sheet) =>
    sheet.column("sisloginid|sisuserid") !== undefined ||
    (sheet.column("id") !== undefined &&
      (sheet.all("student|lastname|section").length > 1 || sheet.titles.some((title) => ASSIGNMENT.test(title)))),
  plan,
};
