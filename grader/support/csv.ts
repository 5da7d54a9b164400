import { CsvError, type Info, type Options, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import iconv from "iconv-lite";
import { decodeText, type Encoding } from "./decode.js";
import { UserError } from "./user-error.js";

export interface Cell {
  text: string;
  quoted: boolean;
}

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: Cell[];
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
export const SEPARATORS: readonly string[] = [",", ";", "\t", "|"];
const ROWS_SAMPLED = 50;
const CHARACTERS_SAMPLED = 200_000;
/** More empty cells than this at the end of a row are padding. */
const MOST_EMPTY_AT_END = 100;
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

function options(separator: string): Options {
  const lineEnds = ["\r\n", "\n", "\r"];
  return {
    delimiter: separator,
    record_delimiter: lineEnds,
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
  };
}

/** The separator under which the most cells lie in rows of one width. Titles and decimal commas cannot outweigh it. */
function separatorOf(text: string): string {
  const start = text.trimStart().slice(0, CHARACTERS_SAMPLED);
  const evenness = SEPARATORS.map((separator) => {
    const sample: string[][] = parse(start, { ...options(separator), to: ROWS_SAMPLED, skip_records_with_error: true });
    const widths = sample.map((cells) => cells.length).filter((width) => width > 1);
    return Math.max(0, ...widths.map((width) => width * widths.filter((other) => other === width).length));
  });
  return SEPARATORS[evenness.indexOf(Math.max(...evenness))];
}

/**
 * Takes out what a spreadsheet or an editor pads a table with, and keeps every line. Empty rows and long runs of empty
 * cells would take the parser a minute. A blank beside a quoted cell would make the quotes part of its text.
 */
function withoutPadding(text: string, separator: string): string {
  const edge = `[${separator}\\r\\n]`;
  const empty = `[ \\t\\xa0"${separator}]`;
  const emptyRow = `(?<=^|[\\r\\n])${empty}+`;
  // The look behind lets only the first separator of a run start a search, or a long run would be searched over and over.
  const emptyColumns = `(?<![${separator}]${empty}{0,8})[${separator}]${empty}{${MOST_EMPTY_AT_END},}`;
  const quotedCell = `(?<=^|${edge}) *("[^"]*(?:""[^"]*)*") *(?=$|${edge})`;
  return text.replace(new RegExp(`(?:${emptyRow}|${emptyColumns})(?=$|[\\r\\n])|${quotedCell}`, "g"), "$1");
}

/** Reads off the row as it was written which cells had quotes. The parser can tell too, but takes ten times as long. */
function cellsOf(record: string[], raw: string): Cell[] {
  let at = raw.search(/[^\r\n]/);
  return record.map((text) => {
    const quoted = raw[at] === '"';
    const written = quoted ? `"${text.replaceAll('"', '""')}"` : text;
    at += (raw.startsWith(written, at) ? written : text).length + 1;
    return text === "" && !quoted ? EMPTY_CELL : { text, quoted };
  });
}

export class UnclosedQuote extends UserError {}

/** The rows that have something in them. Its `UserError`s are clauses, for the caller to name the file in. */
export function rowsIn(text: string, separator: string, more: Options = {}): Row[] {
  const rows: Row[] = [];
  let columns = 0;
  const keep = ({ record, raw }: { record: string[]; raw: string }, info: Info): null => {
    const number = info.records + info.empty_lines;
    const filled = record.findLastIndex((cell) => cell.trim() !== "") + 1;
    columns = Math.max(columns, filled);
    if (filled > 0) rows.push({ number, cells: cellsOf(record.slice(0, Math.max(columns, MOST_EMPTY_AT_END)), raw) });
    if (info.records <= MOST_ROWS && columns <= MOST_COLUMNS && rows.length * columns <= MOST_CELLS) return null;
    const limits = [MOST_ROWS, MOST_COLUMNS, MOST_CELLS].map((most) => most.toLocaleString("en"));
    throw new UserError(
      `by row ${number} it is over the limit of ${limits[0]} rows, ${limits[1]} columns or ${limits[2]} cells, not counting empty rows and empty columns at the end. Delete what is not the class's.`,
    );
  };
  try {
    parse(withoutPadding(text, separator), { ...options(separator), ...more, raw: true, on_record: keep as never });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const number = Number(error.records) + Number(error.empty_lines) + 1;
    throw new UnclosedQuote(`a quotation mark in row ${number} is never closed. ${SAVE_AS_CSV}`);
  }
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
  const rows = rowsIn(text.slice(hint.length), separator);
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
