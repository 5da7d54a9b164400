import type { Assignment } from "../../model/assignment.js";
import { type Cell, EMPTY_CELL, isBlank, parseTable, type Row, type Table, textAt } from "../../support/csv.js";
import { readInputFile, unusableFile } from "../../support/input-file.js";
import { oneLine } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import { formWarnings } from "./form-warnings.js";
import type { MarkColumn, Plan } from "./layout.js";
import { readMappings } from "./mapping.js";
import { chooseMarkColumn } from "./mark-column.js";
import { type DecimalMark, decimalMarkOf, readNumber } from "./numbers.js";
import { recognise } from "./recognise.js";
import type { Person, Roster } from "./roster.js";
import type { Sheet } from "./sheet.js";

export type { Roster } from "./roster.js";

const MOST_MEGABYTES = 20;

export interface RosterOptions {
  /** The title of the column to fill, from `--column`. */
  column?: string;
  /** The mapping file, from `--map`. */
  mapPath?: string;
}

/** The first that the marks show, else the first that their maximums do. */
function usualDecimalMark(sheet: Sheet, { markColumns }: Plan): DecimalMark | undefined {
  for (const { column } of markColumns) {
    for (const row of sheet.rows) {
      const mark = decimalMarkOf(textAt(row, column));
      if (mark) return mark;
    }
  }
  return markColumns.map(({ maximum }) => decimalMarkOf(maximum)).find(Boolean);
}

function maximumOf({ title, maximum }: MarkColumn, plan: Plan, usual?: DecimalMark): number {
  const number = readNumber(maximum, usual);
  if (number !== undefined && number > 0) return number;
  if (number !== undefined) throw new UserError(`"${title}" is worth no points. Give it some in the LMS first.`);
  if (maximum === "") throw new UserError(`"${title}" has no maximum: ${plan.whereMaximumIs} is missing or empty.`);
  throw new UserError(`"${title}" has the maximum "${maximum}". Write it as a plain number, such as 1000 or 12.5.`);
}

function checkPeople(people: readonly Person[], numbers: readonly number[]): void {
  if (people.length === 0) throw new UserError("it has titles, but no students.");
  const spoilt = people.findIndex(({ id }) => /^\d(?:[.,]\d+)?E\+\d+$/i.test(id));
  if (spoilt === -1) return;
  throw new UserError(
    `a spreadsheet has rounded the id in row ${numbers[spoilt]} to ${people[spoilt].id}. Download it again.`,
  );
}

/** The roster in a table, without a mapping file. */
export function rosterIn({ form, rows }: Table, assignment: Assignment, column?: string): Roster {
  const { layout, sheet } = recognise(rows);
  const plan = layout.plan(sheet);
  const mark = chooseMarkColumn(plan, assignment, column);
  const kept = [...new Set([...plan.kept, mark.column])].sort((a, b) => a - b);
  const quotesAll = layout.platform === "blackboard" && form.separator === ",";
  const cut = (row: Row): Cell[] =>
    kept.map((at) => {
      const cell = row.cells[at] ?? EMPTY_CELL;
      return quotesAll && !cell.quoted ? { ...cell, quoted: true } : cell;
    });
  const students = sheet.rows.flatMap((row) => {
    const person = plan.person(row);
    return person ? [{ number: row.number, person: { ...person, name: oneLine(person.name), cells: cut(row) } }] : [];
  });
  const people = students.map(({ person }) => person);
  checkPeople(
    people,
    students.map(({ number }) => number),
  );
  const usual = usualDecimalMark(sheet, plan);
  return {
    platform: layout.platform,
    ids: [...new Set(people.map(({ id }) => id))],
    assignment: assignment.id,
    form,
    head: [sheet.header, ...(plan.extraRows ?? [])].map(cut).filter((cells) => !isBlank(cells)),
    people,
    markColumn: kept.indexOf(mark.column),
    commentColumn: plan.commentColumn === undefined ? undefined : kept.indexOf(plan.commentColumn),
    maximum: maximumOf(mark, plan, usual),
    decimalMark: usual ?? ".",
    mappings: [],
    warnings: formWarnings(layout.platform, form, sheet.titles, plan.exactTitles),
  };
}

function using<Value>(what: string, path: string, use: (table: Table) => Value): Value {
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
  const roster = using("roster", path, (table) => rosterIn(table, assignment, column));
  if (mapPath === undefined) return roster;
  return { ...roster, mappings: using("mapping file", mapPath, ({ rows }) => readMappings(rows, roster.people)) };
}
