import { isBlank, type Row, type TableForm } from "../../support/csv.js";
import { groupBy } from "../../support/group-by.js";
import { listed } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import { EVERY_LMS, type LmsWithRoster, ROSTER_FORMATS } from "../list.js";
import { bareTitle } from "./keys.js";
import { Sheet } from "./sheet.js";

const MOST_TITLE_ROWS = 20;
const LONGEST_TITLE = 1000;
const SEPARATOR_NAMES: Record<string, string> = { ",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars" };

function sameCells(a: Row, b: Row): boolean {
  return a.cells.every(({ text }, column) => text === (b.cells[column]?.text ?? ""));
}

/** A stray separator moves every later cell, and a mark would then land under the wrong title. */
function checkWidths({ header, rows }: Sheet): void {
  const wide = rows.find(({ cells }) => !isBlank(cells.slice(header.cells.length)));
  if (!wide) return;
  throw new UserError(`row ${wide.number} has more cells than there are titles. Is a comma in it missing its quotes?`);
}

function whyUnrecognised(sheets: readonly Sheet[]): string {
  const known = EVERY_LMS.filter(({ rosterFormat }) => rosterFormat);
  const advice = known.flatMap(({ rosterFormat }) =>
    sheets.flatMap((sheet) => rosterFormat?.wrongExport?.(sheet) ?? []),
  );
  const kinds = [...groupBy(known, ({ rosterFormat }) => rosterFormat?.noun ?? "gradebook")].map(([noun, systems]) => {
    const titles = systems.map(({ title }) => title);
    return `a ${listed(titles, "or")} ${noun}`;
  });
  return advice[0] ?? `it has no row of titles like that of ${listed(kinds, "or")}. Use the file as the LMS gave it.`;
}

/** Finds the row of titles, below any heading that somebody added, and tells from it whose file this is. */
export function recognise(rows: readonly Row[]): { lms: LmsWithRoster; sheet: Sheet } {
  const sheets: Sheet[] = [];
  for (const [at, header] of rows.slice(0, MOST_TITLE_ROWS + 1).entries()) {
    if (header.cells.some(({ text }) => text.trim().length > LONGEST_TITLE)) continue;
    const below = rows.slice(at + 1).filter((row) => !sameCells(header, row));
    const sheet = new Sheet(header, below);
    sheets.push(sheet);
    const lms = ROSTER_FORMATS.find(({ rosterFormat }) => rosterFormat.recognises(sheet));
    if (!lms) continue;
    checkWidths(sheet);
    return { lms, sheet };
  }
  throw new UserError(whyUnrecognised(sheets));
}

/** The upload is saved as the roster was, so it keeps whatever a spreadsheet did that the import may not accept. */
export function resavingWarnings({ title: lms, rosterFormat }: LmsWithRoster, form: TableForm, sheet: Sheet): string[] {
  const { separators, encodings, titles } = rosterFormat.accepts;
  const respelt = sheet.titles.flatMap((title) => {
    const proper = titles.find((candidate) => bareTitle(candidate) === bareTitle(title));
    return proper && proper !== title ? [`"${title}" for "${proper}"`] : [];
  });
  const oddities = [
    ...(separators.includes(form.separator) ? [] : [SEPARATOR_NAMES[form.separator]]),
    ...(encodings.includes(form.encoding) ? [] : [`the encoding ${form.encoding.toUpperCase()}`]),
    ...respelt.slice(0, 2),
  ];
  const advice = `If ${lms} refuses it, run again with a roster that has not been saved by a spreadsheet.`;
  return oddities.length > 0 ? [`The roster has ${listed(oddities)}, and so has upload.csv. ${advice}`] : [];
}
