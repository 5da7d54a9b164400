import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { readRoster, rosterIn } from "../../../../grader/lms/roster/read-roster.js";
import { buildUpload } from "../../../../grader/lms/roster/upload.js";
import { parseTable } from "../../../../grader/support/csv.js";
import { UserError } from "../../../../grader/support/user-error.js";
import { ASSIGNMENT } from "../../../support/downloads.js";
import {
  BLACKBOARD,
  BRIGHTSPACE,
  CANVAS,
  MOODLE,
  mark,
  rosterOf,
  uploadOf,
} from "../../../support/downloads-rosters.js";
import { propertyRuns } from "../../../support/property.js";
import { scratchFolder } from "../../../support/scratch.js";

const SAMPLES = [
  { text: CANVAS, platform: "canvas", ids: ["4101", "4102", "4103", "4999"], id: "4101" },
  { text: MOODLE, platform: "moodle", ids: ["901", "902", "903"], id: "901" },
  { text: BLACKBOARD, platform: "blackboard", ids: ["i_arvelo", "00420", "oculvey"], id: "i_arvelo" },
  { text: BRIGHTSPACE, platform: "brightspace", ids: ["00771", "00772", "00773"], id: "301" },
];

const saving = fc.record({
  delimiter: fc.constantFrom(",", ";", "\t"),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
  encoding: fc.constantFrom("utf-8", "utf-16le", "utf-16be", "windows-1252"),
  above: fc.constantFrom([], [["Marks; autumn, 2026"], [""]], [["Course", "CS1"]], [["Username list"]]),
  below: fc.constantFrom([], [[""], ["", "", ""]], [["Checked on Monday"]]),
  titleCase: fc.constantFrom("toString", "toUpperCase", "toLowerCase"),
  ...Object.fromEntries(["bom", "quoted", "decimalComma", "padded", "sepLine"].map((name) => [name, fc.boolean()])),
});

function resave(text, how) {
  const [titles, ...rows] = parse(text, { bom: true });
  const body = rows.map((row) =>
    row.map((cell) => (how.decimalComma ? cell.replace(/^(\d+)\.(\d+)$/, "$1,$2") : cell)),
  );
  const all = [...how.above, titles.map((title) => title[how.titleCase]()), ...body, ...how.below];
  const padded = all.map((row) => (how.padded ? [...row, ...Array(titles.length + 2 - row.length).fill("")] : row));
  const csv = stringify(padded, { delimiter: how.delimiter, record_delimiter: how.lineEnd, quoted: how.quoted });
  return iconv.encode(how.sepLine ? `sep=${how.delimiter}${how.lineEnd}${csv}` : csv, how.encoding, {
    addBOM: how.bom || how.encoding.startsWith("utf-16"),
  });
}

const read = (bytes) => rosterIn(parseTable(Buffer.from(bytes)), ASSIGNMENT);

test.for(SAMPLES)("a $platform roster gives the same marks however it was saved", ({ text, platform, ids, id }) => {
  const property = fc.property(saving, (how) => {
    const roster = read(resave(text, how));
    expect(roster).toMatchObject({ platform, ids, maximum: 20 });
    const upload = buildUpload(roster, platform, [mark(id, 87.5, { name: "Inés Arvelo" })]);
    const written = read(upload.bytes);
    expect(written.form).toEqual(roster.form);
    expect(written.people).toMatchObject([{ id: ids[0], name: "Inés Arvelo" }]);
    expect(written.people[0].cells[written.markColumn].text).toBe(how.decimalComma ? "17,5" : "17.5");
  });
  fc.assert(property, propertyRuns(80));
});

test("a damaged roster is read or refused, and never crashes", () => {
  const insertion = fc.oneof(
    fc.constantFrom('"', ",", "\n", ";", "\0", ""),
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(500), fc.nat(30), insertion), { minLength: 1, maxLength: 4 });
  const property = fc.property(fc.constantFrom(...SAMPLES), edits, ({ text, id }, changes) => {
    const damaged = changes.reduce((soFar, [at, cut, put]) => soFar.slice(0, at) + put + soFar.slice(at + cut), text);
    try {
      const roster = read(damaged);
      expect(buildUpload(roster, roster.platform, [mark(id, 50)]).bytes.length).toBeGreaterThan(0);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  });
  fc.assert(property, propertyRuns(600));
});

test("blanks round quoted cells, and a row of totals, change nothing", async () => {
  expect(await rosterOf(BLACKBOARD.replaceAll('","', '" , "').replaceAll("\n", "  \n"))).toEqual(
    await rosterOf(BLACKBOARD),
  );
  expect(await rosterOf(`${BRIGHTSPACE}Total,,,,24.5,,24.5,\r\n`)).toEqual(await rosterOf(BRIGHTSPACE));
});

test("a form that the LMS may refuse is pointed out", async () => {
  const { warnings } = await uploadOf(MOODLE.replaceAll(",", ";").replace("Identifier", "IDENTIFIER"), []);
  expect(warnings).toEqual([expect.stringContaining('has semicolons and "IDENTIFIER" for "Identifier"')]);
});

test.for([
  ["", "it is empty"],
  ["PK\x03\x04", "an Excel workbook"],
  ["name,mark\nann,3\n", "no row of titles"],
  ["First name,Last name,Course total (Real)\nInés,Arvelo,-\n", "Download grading worksheet"],
  [CANVAS.replace('"Brontz, Kim"', "Brontz, Kim"), "row 4 has more cells"],
  [`${CANVAS}"Dunn, Pat,4104\n`, "quotation mark in row 7"],
  [CANVAS.replace(/ +Points.*\n/, ""), '"Points Possible" is missing'],
  [CANVAS.replace("20.00", "0.00"), "worth no points"],
  [CANVAS.replace("4102", "4.1E+12"), "rounded the id in row 4"],
  [CANVAS.split("\n").slice(0, 2).join("\n"), "no students"],
  [MOODLE.replace("Maximum Grade", "Scale"), "marked on a scale"],
  [MOODLE.replace("Last modified (grade)", "Other"), '"Last modified (grade)", which Moodle needs'],
  [BLACKBOARD.replace("Username", "Other"), "no Username column"],
  [BRIGHTSPACE.replace("End-of-Line Indicator", "Other"), "End-of-Line Indicator"],
])("a roster that cannot be used names the cause (%#)", async ([content, cause]) => {
  const error = await rosterOf(content).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toMatch(/^Cannot use the roster .*roster\.csv: /);
  expect(error.message).toContain(cause);
});

test("so does a path that is not a file", async () => {
  await expect(readRoster(scratchFolder(), ASSIGNMENT)).rejects.toThrow("it is not a file");
  await expect(readRoster(`${scratchFolder()}/gone.csv`, ASSIGNMENT)).rejects.toThrow("there is no such file");
});

test.for(SAMPLES)("empty rows and columns change nothing in a $platform roster or its map", async ({ text, ids }) => {
  const padded = (csv) => csv.replace(/\r?\n/g, `${",".repeat(16_000)}$&`) + ",,,,,,\n".repeat(200_000);
  const map = `ann,${ids[0]}\n`;
  expect(await rosterOf(padded(text), { map: padded(map) })).toEqual(await rosterOf(text, { map }));
});

test("a mapping file of too many cells is refused", async () => {
  const map = `ann,4101${",x".repeat(499)}\n`.repeat(1_000);
  await expect(rosterOf(CANVAS, { map })).rejects.toThrow("over the limit of 500,000 cells");
});
