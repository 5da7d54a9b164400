import fc from "fast-check";
import { expect, test } from "vitest";
import { readCanvasName } from "../../../../grader/lms/canvas/download.js";
import { labels, readBothWays, studentOf, work } from "../../../support/downloads.js";
import { propertyRuns } from "../../../support/property.js";

test("ids, lateness, typed text, links and anonymous work", async () => {
  const download = await readBothWays({
    "van_arveloinés_LATE_04101_88001_word-game.ts": work("inés"),
    "brontzkim_4102_88002_hw_1_2_word-game.ts": work("kim"),
    "culveyoda_LATE_4103_text.html": "<p>Sorry</p>",
    "dunnpat_4104_link.html": "<a>",
    "LATE_anon_aB3x9_88005_word-game.ts": work("anon"),
    "anon_12345_88006_word-game.ts": work("digits"),
  });
  expect(labels(download)).toEqual({
    "04101": "inés",
    4102: "kim",
    4103: null,
    4104: null,
    anon_aB3x9: "anon",
    anon_12345: "digits",
  });
  expect(download.students.filter(({ student }) => student.late)).toHaveLength(3);
  expect(studentOf(download, "04101").lms).toEqual({ returnAs: "van_arveloinés_LATE_04101_88001_word-game.ts" });
  expect(studentOf(download, "4103").reason).toBe("Only typed text was handed in: see culveyoda_LATE_4103_text.html.");
  expect(studentOf(download, "4104").reason).toContain("Only a link");
});

test("of two files with one name the higher file id counts, in imports too", async () => {
  const download = await readBothWays({
    "ann_4101_9998_word-game.ts": work("older"),
    "ann_4101_10001_word-game-2.ts": work("newer", 'import "./help.js";'),
    "ann_4101_9999_help.ts": "// older",
    "ann_4101_10002_help-0b9f6c1e-55aa-4c1d-9e0f-123456789abc.ts": "// newer",
  });
  expect(labels(download)).toEqual({ 4101: "newer" });
  expect(studentOf(download, "4101").submission.files["help.ts"]).toBe("// newer");
});

test("an inner zip that the teacher unpacked is still its student's", async () => {
  const download = await readBothWays({
    "ann_4101_88001_word-game.ts": work("ann"),
    "ben_4102_88002_hw/word-game.ts": work("ben"),
  });
  expect(labels(download)).toEqual({ 4101: "ann", 4102: "ben" });
});

test("a name that ends in a number is settled by the roster, or else by the rest of the class", async () => {
  const files = {
    "team_12_4101_88001_word-game.ts": work("team"),
    "ben_4102_88002_2026_word-game.ts": work("ben"),
    "cy_4103_88003_word-game.ts": work("cy"),
  };
  const [guessed, settled] = [await readBothWays(files), await readBothWays(files, { rosterIds: ["4101", "4102"] })];
  for (const download of [guessed, settled])
    expect(labels(download)).toEqual({ 4101: "team", 4102: "ben", 4103: "cy" });
  expect(studentOf(guessed, "4101").doubts).toEqual([expect.stringContaining("could be 12 or 4101")]);
  expect(studentOf(settled, "4101").doubts).toEqual([]);
});

test("whatever Canvas writes is read back", () => {
  const parts = fc.record({
    name: fc.stringMatching(/^[a-zé岑]{1,8}(_[a-z]{1,5})?(_[0-9]{1,3})?$/).filter((name) => !name.startsWith("anon")),
    late: fc.boolean(),
    id: fc.integer({ min: 1000 }).map(String),
    fileId: fc.integer({ min: 1 }),
    fileName: fc.oneof(fc.string({ unit: "binary", minLength: 1 }), fc.stringMatching(/^[0-9_]{1,8}\.ts$/)),
  });
  const property = fc.property(parts, (written) => {
    const { name, late, id, fileId, fileName } = written;
    const splits = readCanvasName(`${name}_${late ? "LATE_" : ""}${id}_${fileId}_${fileName}`, new Set([id]));
    expect(splits.find((split) => split.id === id)).toEqual({ ...written });
  });
  fc.assert(property, propertyRuns(500));
});
