import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseTable, rowsIn, writeTable } from "../../../grader/support/csv.js";
import { propertyRuns } from "../../support/property.js";

const withoutPadding = (cells) => cells.slice(0, cells.findLastIndex((cell) => cell.trim()) + 1);

test("any text is split as csv-parse splits it", () => {
  const text = fc.string({ unit: fc.constantFrom(",", ",", '"', '"', "\n", "\r", "a", "é"), maxLength: 30 });
  const options = { record_delimiter: ["\r\n", "\n", "\r"], relax_column_count: true, relax_quotes: true };
  const property = fc.property(text, (csv) => {
    const rows = [...rowsIn(csv, ",")];
    if (rows.at(-1)?.isUnclosed) return void expect(() => parse(csv, options)).toThrow("Quote Not Closed");
    const expected = parse(csv, options).map((cells, at) => [at + 1, withoutPadding(cells)]);
    const found = rows.map(({ number, cells }) => [number, withoutPadding(cells.map((cell) => cell.text))]);
    const isFilled = ([, cells]) => cells.length > 0;
    expect(found.filter(isFilled)).toEqual(expected.filter(isFilled));
  });
  fc.assert(property, propertyRuns(1000));
});

test("a table is written back with the quotes that it had", () => {
  const csv = '"a";b;"c"\r\n"";"say ""x""";""\r\n1,5;"two\nlines";\r\n';
  const { rows, form } = parseTable(Buffer.from(csv));
  const cells = rows.map((row) => row.cells);
  expect(Buffer.from(writeTable(cells, form)).toString()).toBe(csv);
});
