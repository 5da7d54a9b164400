import { expect, test } from "vitest";
import { labels, readBothWays, work } from "../../../support/downloads.js";
import { zipOf } from "../../../support/downloads-zip.js";

const CANVAS = { "ann_4101_88001_word-game.ts": work("ann"), "ben_4102_88002_word-game.ts": work("ben") };
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

test.for([
  ["in wrapper folders", { ...under("a/submissions", CANVAS), "__MACOSX/a/._x": "", "a/grades.csv": "" }],
  ["still zipped, beside the roster", { "submissions.zip": zipOf(CANVAS), "grades.csv": "" }],
  ["beside its own zip", { "submissions.zip": zipOf(CANVAS), ...under("submissions", CANVAS) }],
  ["unpacked round its own zip", { "submissions.zip": zipOf(CANVAS), ...CANVAS }],
])("a download is found %s", async ([, files]) => {
  const download = await readBothWays(files);
  expect(download.platform).toBe("canvas");
  expect(labels(download)).toEqual({ 4101: "ann", 4102: "ben" });
  expect(download.students.flatMap(({ student }) => student.flags)).toEqual([]);
});

test("sections are read as one class, and the teacher is told", async () => {
  const download = await readBothWays({
    ...under("A", CANVAS),
    "B.zip": zipOf({ "cy_4103_88003_word-game.ts": work("cy") }),
  });
  expect(labels(download)).toEqual({ 4101: "ann", 4102: "ben", 4103: "cy" });
  expect(download.warnings).toEqual(["These Canvas downloads were read as one class: A and B.zip."]);
});

test("work that was added to a download by hand is named", async () => {
  const { warnings } = await readBothWays({ ...CANVAS, "emailed by cy.ts": work("cy") });
  expect(warnings).toEqual([expect.stringContaining("emailed by cy.ts")]);
});

test("a folder for each student stays so, whatever the files in it are called", async () => {
  const sorted = { "ann/ann_4101_88001_word-game.ts": work("ann"), "ben/ben_4102_88002_word-game.ts": work("ben") };
  expect(labels(await readBothWays(sorted))).toEqual({ ann: "ann", ben: "ben" });
});

test("a download beside other work does not push that work out, and is pointed to", async () => {
  const download = await readBothWays({ ...under("cy", CANVAS), "di/word-game.ts": work("di") });
  expect(Object.keys(labels(download))).toEqual(["cy", "di"]);
  expect(download.warnings).toEqual([expect.stringContaining("cy looks like a whole Canvas download")]);
});
