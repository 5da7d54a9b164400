import { type Row, textAt } from "../../support/csv.js";
import { UserError } from "../../support/user-error.js";
import { bareTitle } from "./keys.js";
import { PeopleIndex } from "./people-index.js";
import type { Mapping, Person } from "./roster.js";

/** Each cell is looked up on the roster in several ways, so a larger file would be slow. */
const MOST_CELLS = 500_000;
const SHAPE = "Each row needs an id from the download, then that student's id on the roster.";

function filledColumns(rows: readonly Row[]): number[] {
  const columns = new Set<number>();
  for (const row of rows) {
    for (let column = 0; column < row.cells.length; column += 1) if (textAt(row, column) !== "") columns.add(column);
  }
  return [...columns].sort((a, b) => a - b);
}

/** A class list from GitHub Classroom or Classroom 50 has more columns, and says which holds the GitHub name. */
function gitHubColumn(header: Row): number | undefined {
  const titles = header.cells.map(({ text }) => bareTitle(text));
  const columns = [/^github(?:username|name|login|handle)?$/, /^username$/].map((title) =>
    titles.findIndex((found) => title.test(found)),
  );
  return columns.find((column) => column !== -1);
}

/** Reads the mapping file's rows. Its columns may be in either order, with or without titles. */
export function readMappings(table: readonly Row[], people: readonly Person[]): Mapping[] {
  const index = new PeopleIndex(people);
  const rows = table.filter(({ cells }) => cells.filter(({ text }) => text.trim() !== "").length > 1);
  const columns = filledColumns(rows);
  if (columns.length === 0) throw new UserError(`it has only one column. ${SHAPE}`);
  if (rows.length * columns.length > MOST_CELLS) {
    throw new UserError(`it is over the limit of ${MOST_CELLS.toLocaleString("en")} cells. ${SHAPE}`);
  }
  const gitHub = columns.length > 2 ? gitHubColumn(rows[0]) : undefined;
  const candidates = columns.length === 2 ? columns.toReversed() : gitHub === undefined ? [columns[1]] : columns;
  const peopleIn = (row: Row, column: number): Person[] => index.byAnything(textAt(row, column));
  const [best] = candidates
    .filter((column) => column !== gitHub)
    .map((column) => ({ column, known: rows.filter((row) => peopleIn(row, column).length === 1).length }))
    .sort((a, b) => b.known - a.known);
  if (best.known === 0) throw new UserError(`none of its rows names somebody on the roster. ${SHAPE}`);
  const from = gitHub ?? columns.find((column) => column !== best.column);
  const mappings = rows.map((row): Mapping => {
    const [person, rival] = peopleIn(row, best.column);
    return { from: textAt(row, from), to: textAt(row, best.column), person: rival ? undefined : person?.id };
  });
  return mappings.filter((mapping) => mapping.from !== "" && mapping.to !== "");
}
