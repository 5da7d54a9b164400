import { rowsIn, SEPARATORS, UnclosedQuote } from "../../support/csv.js";
import { decodeText } from "../../support/decode.js";
import { clip, oneLine } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import type { TeachersFile } from "../output/teachers-file.js";

const COLUMNS = ["student", "part", "mark", "reason"] as const;
const OTHER_TITLES: Record<string, string> = { id: "student", check: "part", score: "mark", why: "reason" };

/** The file before the teacher has added a row. The byte-order mark makes Excel keep it in UTF-8. */
export const EMPTY_OVERRIDES: string = `\ufeff${COLUMNS.join(",")}\r\n`;

export type OverrideRow = Record<(typeof COLUMNS)[number], string> & {
  /** As a spreadsheet counts, from 1. */
  row: number;
};

export function rowError(file: string, row: number, message: string): UserError {
  return new UserError(`${file}, row ${row}: ${message}`);
}

export function quoted(cell: string): string {
  return `"${clip(cell, 60)}"`;
}

function titlesOf(cells: string[]): string[] {
  const titles = cells.map((cell) => cell.toLowerCase().replace(/[^a-z]/g, ""));
  const meanings = new Map(Object.entries(OTHER_TITLES).filter(([, column]) => !titles.includes(column)));
  return titles.map((title) => meanings.get(title) ?? title);
}

function isHeader(cells: string[]): boolean {
  const titles = titlesOf(cells);
  return COLUMNS.every((column) => titles.includes(column));
}

function filledRows(text: string, delimiter: string, file: string): { cells: string[]; number: number }[] {
  try {
    const rows = rowsIn(text, delimiter, { ltrim: true });
    return rows.map(({ cells, number }) => ({ cells: cells.map((cell) => oneLine(cell.text).trim()), number }));
  } catch (error) {
    throw error instanceof UnclosedQuote ? new UserError(`${file} has a quotation mark that is never closed.`) : error;
  }
}

/** The mark as it was meant, where the cell after it looks like its decimals and cannot be what its title says. */
function splitMark(cells: string[], titles: string[], hasSurplus: boolean): string | undefined {
  const at = titles.indexOf("mark");
  const [whole = "", decimals = ""] = cells.slice(at);
  const looksSplit = /^[^.,]*\d$/.test(whole) && /^\d{1,2}0*$/.test(decimals);
  return looksSplit && (hasSurplus || titles[at + 1] === "reason") ? `${whole},${decimals}` : undefined;
}

/** A reason typed in a text editor may hold the separator without quotes. So may a mark, and that must not pass. */
function rowOf(cells: string[], titles: string[], delimiter: string, file: string, row: number): OverrideRow {
  const [student, part, mark, reason] = COLUMNS.map((column) => cells[titles.indexOf(column)] ?? "");
  const surplus = cells.slice(titles.findLastIndex(Boolean) + 1).filter(Boolean);
  const meant = delimiter === "," && splitMark(cells, titles, surplus.length > 0);
  if (meant) {
    const remedy = `Write ${meant.replace(",", ".")}, and then a reason in words.`;
    throw rowError(file, row, `the comma in ${meant} splits the mark into two cells. ${remedy}`);
  }
  if (surplus.length === 0) return { row, student, part, mark, reason };
  if (titles.findLast(Boolean) !== "reason" || /^\d+$/.test(reason)) {
    throw rowError(file, row, "it has more cells than the header. Put quotes round a cell that holds the separator.");
  }
  return { row, student, part, mark, reason: [reason, ...surplus].join(`${delimiter.trim()} `) };
}

/** The rows of an overrides file, however a spreadsheet or an editor saved it. */
export function readOverrideRows({ name, bytes }: TeachersFile): OverrideRow[] {
  const text = decodeText(bytes).text.replace(/\r\n?/g, "\n");
  if (text.startsWith("PK\x03\x04") || (bytes[0] === 0xd0 && bytes[1] === 0xcf)) {
    throw new UserError(`${name} is a workbook. In the spreadsheet, choose Save As and then CSV.`);
  }
  if (!/[^\s,;]/.test(text)) return [];
  const lines = text.split("\n");
  for (const [above, line] of lines.entries()) {
    if (!/[a-z]/i.test(line)) continue;
    const delimiter = SEPARATORS.find((candidate) => isHeader(line.split(candidate)));
    if (!delimiter) continue;
    const [header, ...rows] = filledRows(lines.slice(above).join("\n"), delimiter, name);
    const titles = titlesOf(header.cells);
    return rows
      .filter(({ cells }) => cells.some(Boolean) && !isHeader(cells))
      .map(({ cells, number }) => rowOf(cells, titles, delimiter, name, above + number));
  }
  throw new UserError(`${name} has no header. Its first row must name four columns: ${COLUMNS.join(",")}`);
}
