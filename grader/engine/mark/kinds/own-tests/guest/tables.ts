import "./events.js";
import { util } from "chai";

/** The rows of `.each` and `.for`: a list, or a template whose first line names the columns. */
export function rowsOf(table: unknown[], cells: unknown[]): unknown[] {
  if (!("raw" in table)) return [...table];
  const columns = table.join("").trim().split("\n")[0].split("|");
  return Array.from({ length: Math.floor(cells.length / columns.length) }, (_, row) =>
    Object.fromEntries(columns.map((name, at) => [name.trim(), cells[row * columns.length + at]])),
  );
}

function shown(value: unknown): string {
  return typeof value === "object" ? util.inspect(value) : String(value);
}

/** Fills in a title's `%i`, `%s` and the like in turn, and each `$name` from the row's fields. */
export function titleFor(template: unknown, row: unknown, index: number): string {
  const values = Array.isArray(row) ? [...row] : [row];
  return String(template).replace(/%[sdifjoO#$%]|\$(\w+)/g, (blank, field?: string) => {
    if (field) return field in Object(row) ? shown(Object(row)[field]) : blank;
    return { "%%": "%", "%#": `${index}`, "%$": `${index + 1}` }[blank] ?? shown(values.shift());
  });
}
