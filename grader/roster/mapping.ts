import { type Row, textAt } from "../support/csv.js";
import { UserError } from "../support/user-error.js";
import { bareTitle } from "./keys.js";
import { PeopleIndex } from "./people-index.js";
import type { Mapping, Person } from "./roster.js";

const SHAPE = "Each row needs an id from the download, then that student's id on the roster.";

function filledColumns(rows: readonly Row[]): number[] {
  const columns = rows.flatMap((row) => [...row.cells.keys()].filter((column) => textAt(row, column) !== ""));
  return [...new Set(columns)].sort((a, b) => a - b);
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
  const rows = table.filter((row) => filledColumns([row]).length > 1);
  const columns = filledColumns(rows);
  if (columns.length === 0) throw new UserError(`it has only one column. ${SHAPE}`);
  const gitHub = columns.length > 2 ? gitHubColumn(rows[0]) : undefined;
  const candidates = columns.length === 2 ? columns.toReversed() : gitHub === undefined ? [columns[1]] : columns;
  const [best] = candidates
    .filter((column) => column !== gitHub)
    .map((column) => ({
      column,
      known: rows.filter((row) => index.byAnything(textAt(row, column)).length === 1).length,
    }))
    .sort((a, b) => b.known - a.known);
  if (best.known === 0) throw new UserError(`none of its rows names somebody on the roster. ${SHAPE}`);
  const from = gitHub ?? columns.find((column) => column !== best.column);
  const mappings = rows.map((row): Mapping => {
    const found = index.byAnything(textAt(row, best.column));
    return {
      from: textAt(row, from),
      to: textAt(row, best.column),
      person: found.length === 1 ? found[0].id : undefined,
    };
  });
  return mappings.filter((mapping) => mapping.from !== "" && mapping.to !== "");
}
