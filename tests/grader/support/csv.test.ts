import fc from "fast-check";
import { expect, test } from "vitest";
import { parseTable, rowsIn, writeTable } from "../../../grader/support/csv.js";
import { propertyRuns } from "../../support/property.js";

test("whatever cells hold, and whichever have quotes, a table is written back as it was", () => {
  const text = fc.string({ unit: fc.constantFrom(",", '"', "\n", " ", "a", "é"), maxLength: 6 });
  const cell = fc
    .record({ text, quoted: fc.boolean() })
    .map(({ text, quoted }) => ({ text, quoted: quoted || /[,"\n]/.test(text) }));
  const row = fc.array(cell, { minLength: 3, maxLength: 3 }).map((cells) => [{ text: "id", quoted: false }, ...cells]);
  const property = fc.property(fc.array(row, { minLength: 1 }), (table) => {
    const csv = Buffer.from(writeTable(table, { encoding: "utf-8", separator: ",", lineEnd: "\r\n" })).toString();
    expect(rowsIn(csv, ",").map(({ cells }) => cells)).toEqual(table);
  });
  fc.assert(property, propertyRuns(300));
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
  expect(rows.map(({ cells }) => cells.length)).toEqual([2, 1]);
});

test.for([
  ["rows", "a,b\n".repeat(100_005), 100_001],
  ["columns", `a${",".repeat(25_000)}b\n`, 1],
  ["cells", `a${",".repeat(9_999)}b\n${"c\n".repeat(3_000)}`, 2_001],
])("too many %s are refused where the limit is passed", ([, csv, row]) => {
  expect(() => parseTable(Buffer.from(csv))).toThrow(`by row ${row} it is over the limit of 100,000 rows`);
});
