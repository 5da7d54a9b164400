import { isBlank, type Row } from "../../support/csv.js";
import { UserError } from "../../support/user-error.js";
import { blackboard } from "../blackboard/roster.js";
import { brightspace } from "../brightspace/roster.js";
import { canvas } from "../canvas/roster.js";
import { moodle } from "../moodle/roster.js";
import type { Layout } from "./layout.js";
import { Sheet } from "./sheet.js";

const LAYOUTS = [brightspace, blackboard, canvas, moodle];
const MOST_TITLE_ROWS = 20;
const LONGEST_TITLE = 1000;

function sameCells(a: Row, b: Row): boolean {
  return a.cells.every(({ text }, column) => text === (b.cells[column]?.text ?? ""));
}

/** A stray separator moves every later cell, and a mark would then land under the wrong title. */
function checkWidths({ header, rows }: Sheet): void {
  const wide = rows.find(({ cells }) => !isBlank(cells.slice(header.cells.length)));
  if (!wide) return;
  throw new UserError(`row ${wide.number} has more cells than there are titles. Is a comma in it missing its quotes?`);
}

/** Finds the row of titles, below any heading that somebody added, and tells from it whose file this is. */
export function recognise(rows: readonly Row[]): { layout: Layout; sheet: Sheet } {
  const sheets: Sheet[] = [];
  for (const [at, header] of rows.slice(0, MOST_TITLE_ROWS + 1).entries()) {
    if (header.cells.some(({ text }) => text.trim().length > LONGEST_TITLE)) continue;
    const below = rows.slice(at + 1).filter((row) => !sameCells(header, row));
    const sheet = new Sheet(header, below);
    sheets.push(sheet);
    const layout = LAYOUTS.find((candidate) => candidate.recognises(sheet));
    if (!layout) continue;
    checkWidths(sheet);
    return { layout, sheet };
  }
  if (sheets.some((sheet) => sheet.column("lastdownloadedfromthiscourse|coursetotal.*") !== undefined)) {
    throw new UserError(
      'it is an export of Moodle\'s course gradebook. Open the assignment and choose "Download grading worksheet".',
    );
  }
  throw new UserError(
    "it has no row of titles like that of a Canvas, Blackboard or Brightspace gradebook or a Moodle grading " +
      "worksheet. Use the file as the LMS gave it.",
  );
}
