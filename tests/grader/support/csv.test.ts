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

test.for([",,,,,,\n", '"","",""\r\n', "\n", " , \r"])("200,000 rows of %j are counted, and not kept", (padding) => {
  const { rows } = parseTable(Buffer.from(`a,b\n${padding.repeat(200_000)}c,d\n`));
  expect(rows.map(({ number, cells }) => [number, cells.length])).toEqual([
    [1, 2],
    [200_002, 2],
  ]);
});

test.for([",", ',""', ", "])("30,000 columns of %j are not kept", (padding) => {
  const { rows } = parseTable(Buffer.from(`a,b${padding.repeat(30_000)}\nc${padding.repeat(30_001)}\n`));
  expect(rows.map(({ cells }) => cells.length)).toEqual([2, 2]);
});

test.for([
  ["rows", "a,b\n".repeat(100_005), 100_001],
  ["columns", `a${",".repeat(25_000)}b\n`, 1],
  ["cells", `a${",".repeat(9_999)}b\n${"c\n".repeat(3_000)}`, 2_001],
])("too many %s are refused where the limit is passed", ([, csv, row]) => {
  expect(() => parseTable(Buffer.from(csv))).toThrow(`by row ${row} it is over the limit of 100,000 rows`);
});
