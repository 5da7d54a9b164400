import { stringify } from "csv-stringify/sync";
import { clip, oneLine } from "../support/text.js";

export type Cell = string | number | null | undefined;

/** Excel holds 32,767 characters in a cell, and spills the rest into new rows. */
const LONGEST_CELL = 30_000;

/** Where lists are separated by semicolons, Excel starts a cell after each one, whatever quotes stand round it. */
const FORMULA_START = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

function asText(text: string): string {
  return clip(oneLine(text).trim(), LONGEST_CELL).replace(FORMULA_START, "$1'");
}

/** A table for a spreadsheet, in which no text can act as a formula. The byte-order mark tells Excel that it is UTF-8. */
export function spreadsheetCsv(rows: Cell[][]): string {
  return stringify(rows, { bom: true, record_delimiter: "windows", quoted_match: ";", cast: { string: asText } });
}
