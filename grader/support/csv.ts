import { stringify } from "csv-stringify/sync";
import iconv from "iconv-lite";
import { decodeText, type Encoding } from "../find/decode.js";
import { UserError } from "./user-error.js";

export interface Cell {
  text: string;
  quoted: boolean;
}

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  /** None for a blank row. Blank cells are left off to the right of all the text so far. */
  cells: Cell[];
  /** How many cells it was saved with. */
  width: number;
  /** A quotation mark in it is never closed, so nothing more can be read. */
  isUnclosed?: boolean;
}

/** How a table was saved. */
export interface TableForm {
  encoding: Encoding;
  hasBom: boolean;
  separator: string;
  lineEnd: string;
}

export interface Table {
  form: TableForm;
  /** Without the blank ones. */
  rows: Row[];
}

export const EMPTY_CELL: Cell = { text: "", quoted: false };
const EMPTY_QUOTED: Cell = { text: "", quoted: true };
export const SEPARATORS: readonly string[] = [",", ";", "\t", "|"];
const ROWS_SAMPLED = 50;
const CHARACTERS_SAMPLED = 1_000_000;
const MOST_ROWS = 100_000;
const MOST_COLUMNS = 20_000;
const MOST_CELLS = 20_000_000;
const SAVE_AS_CSV = "Use the file as the LMS gave it, or save it as CSV.";
const NOT_TEXT: [start: RegExp, what: string][] = [
  [/^PK[^ -~]/, "an Excel workbook or a zip"],
  [/^\xd0\xcf.\xe0/, "an Excel workbook"],
  [/^%PDF-/, "a PDF document"],
  [/^\s*<(?:!doctype|html|\?xml)/i, "a web page"],
];

function endOfCell(text: string, from: number, separator: string): number {
  let at = from;
  while (at < text.length && text[at] !== separator && text[at] !== "\n" && text[at] !== "\r") at += 1;
  return at;
}

function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at !== -1 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** Nothing if its quotation mark is never closed. Quotes that do not stand round the whole cell are part of its text. */
function cellAt(text: string, start: number, separator: string, isTyped: boolean): [Cell, end: number] | undefined {
  const plain = text.slice(start, endOfCell(text, start, separator));
  const opening = start + plain.length - plain.trimStart().length;
  if (text[opening] === '"') {
    const isSurelyQuoted = isTyped || opening === start;
    const closing = closingQuote(text, opening);
    if (closing === -1 && isSurelyQuoted) return undefined;
    if (closing !== -1) {
      const end = endOfCell(text, closing + 1, separator);
      const inside = text.slice(opening + 1, closing).replaceAll('""', '"');
      const after = text.slice(closing + 1, end);
      if (after === "" || (!isTyped && after.trim() === "")) return [{ text: inside, quoted: true }, end];
      if (isSurelyQuoted) return [{ text: `"${inside}"${after}`, quoted: true }, end];
    }
  }
  return [{ text: plain, quoted: false }, start + plain.length];
}

/** The row at `start`, with where it ends. Its cells are put in `cells`, and `filled` of them reach to its last text. */
function rowAt(
  text: string,
  start: number,
  separator: string,
  isTyped: boolean,
  cells: Cell[],
): { width: number; filled: number; end: number } | undefined {
  let filled = 0;
  for (let at = start, width = 1; ; at += 1, width += 1) {
    // Padding comes by the million, so its cells are shared and not made one by one.
    let cell = EMPTY_CELL;
    if (text[at] === '"' && text[at + 1] === '"' && endOfCell(text, at, separator) === at + 2) {
      cell = EMPTY_QUOTED;
      at += 2;
    } else if (endOfCell(text, at, separator) > at) {
      const found = cellAt(text, at, separator, isTyped);
      if (!found) return undefined;
      [cell, at] = found;
      if (cell.text.trim() !== "") filled = width;
    }
    if (width <= MOST_COLUMNS + 1) cells[width - 1] = cell;
    if (text[at] !== separator) return { width, filled, end: at };
  }
}

/**
 * Every row but the empty lines. In a file that `isTyped` by hand, a quotation mark opens a cell even after blanks, and
 * only the very end of the cell closes it. This is not left to csv-parse, which builds an error for each row of another
 * width and a record of its state for each cell: a minute's work where a spreadsheet has added its empty rows.
 */
export function* rowsIn(text: string, separator: string, isTyped: boolean = false): Generator<Row> {
  const cells: Cell[] = [];
  let widest = 0;
  for (let at = 0, number = 1; at < text.length; number += 1) {
    if (text[at] !== "\n" && text[at] !== "\r") {
      const row = rowAt(text, at, separator, isTyped, cells);
      if (!row) return yield { number, cells: [], width: 0, isUnclosed: true };
      const { width, filled, end } = row;
      widest = Math.max(widest, filled);
      yield { number, cells: filled === 0 ? [] : cells.slice(0, Math.min(width, widest)), width };
      at = end;
    }
    at += text[at] === "\r" && text[at + 1] === "\n" ? 2 : 1;
  }
}

/** The separator under which the most cells lie in rows of one width. Titles and decimal commas cannot outweigh it. */
function separatorOf(text: string): string {
  const start = Math.max(0, text.search(/[^\r\n]/));
  const sample = text.slice(start, start + CHARACTERS_SAMPLED);
  const evenness = SEPARATORS.map((separator) => {
    const widths: number[] = [];
    for (const { width } of rowsIn(sample, separator)) if (widths.push(width) === ROWS_SAMPLED) break;
    const cellsByWidth = widths.map((width) =>
      width > 1 ? width * widths.filter((other) => other === width).length : 0,
    );
    return Math.max(0, ...cellsByWidth);
  });
  return SEPARATORS[evenness.indexOf(Math.max(...evenness))];
}

function filledRows(text: string, separator: string): Row[] {
  const rows: Row[] = [];
  let columns = 0;
  for (const row of rowsIn(text, separator)) {
    if (row.isUnclosed) throw new UserError(`a quotation mark in row ${row.number} is never closed. ${SAVE_AS_CSV}`);
    if (row.cells.length === 0) continue;
    rows.push(row);
    columns = Math.max(columns, row.cells.length);
    if (rows.length > MOST_ROWS || columns > MOST_COLUMNS || rows.length * columns > MOST_CELLS) {
      const [mostRows, mostColumns, mostCells] = [MOST_ROWS, MOST_COLUMNS, MOST_CELLS].map((most) =>
        most.toLocaleString("en"),
      );
      throw new UserError(
        `by row ${row.number} it is over the limit of ${mostRows} rows, ${mostColumns} columns or ${mostCells} cells, not counting empty rows and empty columns at the end. Delete what is not the class's.`,
      );
    }
  }
  return rows;
}

export function isBlank(cells: readonly Cell[]): boolean {
  return cells.every(({ text }) => text.trim() === "");
}

export function textAt(row: Row, column: number | undefined): string {
  return row.cells[column ?? -1]?.text.trim() ?? "";
}

/** Reads a table however a spreadsheet saved it. Its `UserError`s are clauses, for the caller to name the file in. */
export function parseTable(bytes: Buffer): Table {
  const start = bytes.toString("latin1", 0, 100);
  const [, what] = NOT_TEXT.find(([pattern]) => pattern.test(start)) ?? [];
  if (what) throw new UserError(`it is ${what}, not a table in plain text. ${SAVE_AS_CSV}`);
  const { text, encoding, hasBom } = decodeText(bytes);
  const [hint = "", hinted] = /^"?sep=(.)"?(?=[\r\n])/i.exec(text) ?? [];
  const separator = SEPARATORS.includes(hinted) ? hinted : separatorOf(text);
  const rows = filledRows(text.slice(hint.length), separator);
  if (rows.length === 0) throw new UserError("it is empty.");
  return { form: { encoding, hasBom, separator, lineEnd: /\r\n|\n|\r/.exec(text)?.[0] ?? "\r\n" }, rows };
}

export function writeTable(rows: readonly Cell[][], form: TableForm): Uint8Array {
  const asItWas = (value: object): { value: string; quoted: boolean; quoted_empty: boolean } => {
    const { text, quoted } = value as Cell;
    return { value: text, quoted: quoted || /[\r\n]/.test(text), quoted_empty: quoted };
  };
  const text = stringify([...rows], {
    delimiter: form.separator,
    record_delimiter: form.lineEnd,
    cast: { object: asItWas },
  });
  return iconv.encode(form.hasBom ? `\ufeff${text}` : text, form.encoding);
}
