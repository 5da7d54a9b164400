import { expect, test } from "vitest";
import { labels, readBothWays, readZipped, work } from "../../../support/downloads.js";
import { zipOf } from "../../../support/downloads-zip.js";

const filesAt = (paths) => Object.fromEntries(paths.map((path) => [path, work(path)]));

test.for([
  [["ann/word-game.ts"]],
  [["ann/mine.ts"]],
  [["ann/src/word-game.ts", "ann/tests/a.ts"]],
  [["ann/homework/word-game.ts"]],
  [["ann/v1/word-game.ts", "ann/v2/word-game.ts"]],
  [["ann/word-game.ts", "ann/word-game (1).ts", "ann/mine.ts"]],
  [["ann/package.json", "ann/monday/word-game.ts", "ann/friday/word-game.ts"]],
  [["ann/word-game.ts", "ann/a/word-game.ts", "ann/b/word-game.ts", "ann/c/word-game.ts", "ann/d/word-game.ts"]],
  [["submissions/ann/word-game.ts"]],
])("%j is one student", async ([paths]) => {
  expect(Object.keys(labels(await readBothWays(filesAt(paths))))).toEqual(["ann"]);
});

test.for([
  [["period 3/ann/word-game.ts", "period 3/ben/src/word-game.ts"]],
  [["a/b/ann/word-game.ts", "a/b/ben/word-game.ts", "__MACOSX/a/._b", "a/.DS_Store", "roster.csv"]],
  [["period 3/ann.ts", "period 3/ben.ts"]],
  [["ann/x/word-game.ts", "ann/y/word-game.ts", "ben/word-game.ts"]],
])("%j is two", async ([paths]) => {
  expect(Object.keys(labels(await readBothWays(filesAt(paths))))).toEqual(["ann", "ben"]);
});

test("a folder named as its zip is a wrapper, even round one student", async () => {
  expect(Object.keys(labels(await readZipped(filesAt(["download/ann/word-game.ts"]))))).toEqual(["ann"]);
});

test("a zip's lone folder is a wrapper even if only one student in it has code", async () => {
  const download = await readZipped(filesAt(["period 3/ann/word-game.ts", "period 3/ben/report.pdf"]));
  expect(Object.keys(labels(download))).toEqual(["ann", "ben"]);
});

test("a class's zip may lie in a folder", async () => {
  const download = await readBothWays({ "period 3.zip": zipOf(filesAt(["ann/word-game.ts", "ben/word-game.ts"])) });
  expect(download.students.map(({ student }) => student.gradedFile)).toEqual([
    "period 3.zip/ann/word-game.ts",
    "period 3.zip/ben/word-game.ts",
  ]);
});
