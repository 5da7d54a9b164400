import { CsvError, type Options, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import iconv from "iconv-lite";
import { decodeText, type Encoding } from "../find/decode.js";
import { UserError } from "../support/user-error.js";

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

const SEPARATORS = [",", ";", "\t", "|"];
const ROWS_SAMPLED = 50;
const SAVE_AS_CSV = "Use the file as the LMS gave it, or save it as CSV.";
const NOT_TEXT: [start: RegExp, what: string][] = [
  [/^PK[^ -~]/, "an Excel workbook or a zip"],
  [/^\xd0\xcf.\xe0/, "an Excel workbook"],
  [/^%PDF-/, "a PDF document"],
  [/^\s*<(?:!doctype|html|\?xml)/i, "a web page"],
];

function options(separator: string): Options {
  return { delimiter: separator, record_delimiter: ["\r\n", "\n", "\r"], relax_column_count: true, relax_quotes: true };
}

/** The separator under which the most cells lie in rows of one width. Titles and decimal commas cannot outweigh it. */
function separatorOf(text: string): string {
  const evenness = SEPARATORS.map((separator) => {
    const sample = { ...options(separator), to: ROWS_SAMPLED, skip_empty_lines: true, skip_records_with_error: true };
    const widths = (parse(text, sample) as string[][]).map((cells) => cells.length).filter((width) => width > 1);
    const cellsByWidth = widths.map((width) => width * widths.filter((other) => other === width).length);
    return Math.max(0, ...cellsByWidth);
  });
  return SEPARATORS[evenness.indexOf(Math.max(...evenness))];
}

/** A blank between a quoted cell and its separator would make the quotes part of the text. */
function withoutPadding(text: string, separator: string): string {
  const edge = `[${separator}\\r\\n]`;
  return text.replace(new RegExp(`(?<=^|${edge}) *("[^"]*(?:""[^"]*)*") *(?=$|${edge})`, "g"), "$1");
}

function parseRows(text: string, separator: string): Row[] {
  try {
    const cast = (value: string, { quoting }: { quoting: boolean }): Cell => ({ text: value, quoted: quoting });
    const records = parse(withoutPadding(text, separator), { ...options(separator), cast }) as unknown as Cell[][];
    return records.map((cells, at) => ({ number: at + 1, cells })).filter(({ cells }) => !isBlank(cells));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UserError(`a quotation mark in row ${Number(error.records) + 1} is never closed. ${SAVE_AS_CSV}`);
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
  const rows = parseRows(text.slice(hint.length), separator);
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
