import { describe, expect, test } from "vitest";
import { labels, readBothWays, studentOf, work } from "../../../support/downloads.js";
import { CANVAS, mark, uploadOf } from "../../../support/downloads-rosters.js";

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

describe("a Canvas quiz", () => {
  const roster = `${CANVAS}"Dunn, Pat2",4104,,,A,,,\n"Eze, Obi",24104,,,A,,,\n"王, 伟",4105,,,A,,,\n`;

  test.for([
    ["arvelo_ins4101", "4101", { 4101: "20" }],
    ["newname_kim4102", "4102", { 4102: "20" }],
    ["_4105", "4105", { 4105: "20" }],
    ["dunn_pat24104", "24104", { 4104: "20" }],
    ["eze_obi24104", "24104", { 24104: "20" }],
    ["stranger_zed14101", "4101", {}],
    ["stranger_zed24104", "24104", {}],
  ])("the work of %s, read as %s, fills %j", async ([owner, id, marks]) => {
    const student = { name: owner.slice(0, -id.length), lms: { returnAs: `${owner}_question_7_8_a.ts` } };
    const upload = await uploadOf(roster, [mark(id, 100, student)]);
    expect(upload.marks).toEqual(marks);
    expect(upload.warnings.join()).not.toContain("group");
  });
});
