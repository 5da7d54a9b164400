import { expect, test } from "vitest";
import { labels, readBothWays, studentOf, work } from "../../../support/downloads.js";

test("the files of all of a student's questions are read together", async () => {
  const download = await readBothWays({
    "arvelo_ins4101_question_7001_88001_word-game.ts": work("inés", 'import "./help.js";'),
    "arvelo_ins4101_question_7002_88002_help.ts": "// help",
    "brontz_kim4102_question_7001_88003_word-game.ts": work("older"),
    "brontz_kim4102_question_7002_88004_word-game-1.ts": work("kim"),
    "_4103_question_7001_88005_1_2_word-game.ts": work("no letters"),
  });
  expect(download).toMatchObject({ platform: "canvas", warnings: [] });
  expect(labels(download)).toEqual({ 4101: "inés", 4102: "kim", 4103: "no letters" });
  expect(studentOf(download, "4101")).toMatchObject({
    name: "arvelo_ins",
    submission: { files: { "help.ts": "// help" } },
  });
  expect(studentOf(download, "4102").doubts).toHaveLength(1);
});

test.for([
  [["student_24101"], ["4101"], ["4101"]],
  [["student_24101"], [], ["24101"]],
  [["ann4101", "ben14101"], ["4101"], ["4101", "14101"]],
  [
    ["ann24101", "ben24101"],
    ["4101", "24101"],
    ["ann24101", "ben24101"],
  ],
])("%j, with the roster %j, have the ids %j", async ([owners, rosterIds, ids]) => {
  const files = owners.map((owner, at) => [`${owner}_question_7001_8800${at}_word-game.ts`, work(owner)]);
  const download = await readBothWays(Object.fromEntries(files), { rosterIds });
  expect(labels(download)).toEqual(Object.fromEntries(ids.map((id, at) => [id, owners[at]])));
});

test("an assignment's file may be named like a question", async () => {
  const download = await readBothWays({
    "ann_4101_88001_question_1_2_word-game.ts": work("ann"),
    "anon_x9_88002_hw3_question_1_2_word-game.ts": work("anon"),
  });
  expect(labels(download)).toEqual({ 4101: "ann", anon_x9: "anon" });
});
