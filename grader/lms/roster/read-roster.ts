import type { Assignment } from "../../model/assignment.js";
import { type Cell, EMPTY_CELL, isBlank, parseTable, type Row, type Table, textAt } from "../../support/csv.js";
import { readInputFile, unusableFile } from "../../support/input-file.js";
import { oneLine } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import type { MarkColumn, RosterColumns } from "../lms.js";
import { readMappings } from "./mapping.js";
import { chooseMarkColumn } from "./mark-column.js";
import { type DecimalMark, decimalMarkOf, readNumber } from "./numbers.js";
import { recognise, resavingWarnings } from "./recognise.js";
import type { Roster } from "./roster.js";
import type { Sheet } from "./sheet.js";

const MOST_MEGABYTES = 20;
const ROUNDED_ID = /^\d(?:[.,]\d+)?E\+\d+$/i;

export interface RosterOptions {
  /** The title of the column to fill, from `--column`. */
  column?: string;
  /** The mapping file, from `--map`. */
  mapPath?: string;
}

/** Whether the file writes 7.5 or 7,5: as the first mark that shows it does, or else the first maximum. */
function usualDecimalMark(sheet: Sheet, { markColumns }: RosterColumns): DecimalMark | undefined {
  for (const { column } of markColumns) {
    for (const row of sheet.rows) {
      const mark = decimalMarkOf(textAt(row, column));
      if (mark) return mark;
    }
  }
  return markColumns.map(({ maximum }) => decimalMarkOf(maximum)).find(Boolean);
}

function maximumOf({ title, maximum }: MarkColumn, whereMaximumIs: string, usual?: DecimalMark): number {
  const number = readNumber(maximum, usual);
  if (number !== undefined && number > 0) return number;
  if (number !== undefined) throw new UserError(`"${title}" is worth no points. Give it some in the LMS first.`);
  if (maximum === "") throw new UserError(`"${title}" has no maximum: ${whereMaximumIs} is missing or empty.`);
  throw new UserError(`"${title}" has the maximum "${maximum}". Write it as a plain number, such as 1000 or 12.5.`);
}

/** The roster in a table, without a mapping file. */
export function rosterIn({ form, rows }: Table, assignment: Assignment, column?: string): Roster {
  const { lms, sheet } = recognise(rows);
  const columns = lms.rosterFormat.findColumns(sheet);
  const mark = chooseMarkColumn(columns, assignment, column);
  const kept = [...new Set([...columns.kept, mark.column])].sort((a, b) => a - b);
  const quotesAll = lms.rosterFormat.quotesEveryCell && form.separator === ",";
  const cut = (row: Row): Cell[] =>
    kept.map((at) => {
      const cell = row.cells[at] ?? EMPTY_CELL;
      return quotesAll && !cell.quoted ? { ...cell, quoted: true } : cell;
    });
  const people = sheet.rows.flatMap((row) => {
    const person = columns.person(row);
    if (!person) return [];
    if (ROUNDED_ID.test(person.id)) {
      throw new UserError(`a spreadsheet has rounded the id in row ${row.number} to ${person.id}. Download it again.`);
    }
    return { ...person, name: oneLine(person.name), cells: cut(row) };
  });
  if (people.length === 0) throw new UserError("it has titles, but no students.");
  const usual = usualDecimalMark(sheet, columns);
  return {
    platform: lms.platform,
    ids: [...new Set(people.map(({ id }) => id))],
    assignment: assignment.id,
    form,
    head: [sheet.header, ...(columns.extraRows ?? [])].map(cut).filter((cells) => !isBlank(cells)),
    people,
    markColumn: kept.indexOf(mark.column),
    commentColumn: columns.commentColumn === undefined ? undefined : kept.indexOf(columns.commentColumn),
    maximum: maximumOf(mark, lms.rosterFormat.whereMaximumIs, usual),
    decimalMark: usual ?? ".",
    mappings: [],
    warnings: resavingWarnings(lms, form, sheet),
  };
}

function readTable<Value>(what: string, path: string, use: (table: Table) => Value): Value {
  const bytes = readInputFile(path, what, MOST_MEGABYTES);
  try {
    return use(parseTable(bytes));
  } catch (error) {
    throw error instanceof UserError ? unusableFile(path, what, error.message) : error;
  }
}

/** Reads an LMS's gradebook file. Whatever can be known to be wrong before grading throws a `UserError` here. */
export async function readRoster(path: string, assignment: Assignment, options: RosterOptions = {}): Promise<Roster> {
  const { column, mapPath } = options;
  const roster = readTable("roster", path, (table) => rosterIn(table, assignment, column));
  if (mapPath === undefined) return roster;
  return { ...roster, mappings: readTable("mapping file", mapPath, ({ rows }) => readMappings(rows, roster.people)) };
}
