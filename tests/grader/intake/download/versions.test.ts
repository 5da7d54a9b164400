import { expect, test } from "vitest";
import { labels, readBothWays, studentOf, work } from "../../../support/downloads.js";
import { zipOf } from "../../../support/downloads-zip.js";

const contentOf = (name) => (name.endsWith(".zip") ? zipOf({ "word-game.ts": work(name) }) : work(name));
const classOf = (names, options) =>
  readBothWays(Object.fromEntries(names.map((name) => [name, contentOf(name)])), options);

test.for([
  ["ann@example.edu", "ann@example.edu_9_word-game.ts", "ann@example.edu_10_handin.zip"],
  ["ann", "ann_v1.ts", "ann_v2.ts"],
  ["ann", "ann-attempt1.zip", "ann-attempt2.zip"],
  ["ann", "ann_rev1.ts", "ann_rev2_word-game.ts"],
  ["team_1", "team_1_v1.ts", "team_1_v2.ts"],
])("the newest version counts for %s (%#)", async ([id, ...names]) => {
  const download = await classOf([...names, "ben_v1.ts"]);
  expect(labels(download)).toEqual({ [id]: names[1], ben: "ben_v1.ts" });
  expect(studentOf(download, id).doubts).toEqual([]);
});

test.for([
  ["ann.ts", "ann (1).ts", "ben.ts"],
  ["ann.ts", "ann_v2.ts", "ben.ts"],
  ["ann_submission_1.ts", "ann_submission_2.ts", "ben.ts"],
  ["ann_1_word-game.ts", "ann_2_word-game.ts", "ben_1_word-game.ts"],
  ["ann_2026-09-30_1800.ts", "ann_2026-10-01_0900.ts", "ben.ts"],
  ["ann_20260930_1800_word-game.ts", "ann_20261001_0900_word-game.ts", "ben_20261002_0900_word-game.ts"],
  ["2026-09-30 ann.ts", "2026-10-01 ann.ts", "2026-10-01 ben.ts"],
])("%j could be two Anns, so the joining is flagged", async (names) => {
  const download = await classOf(names);
  expect(Object.values(labels(download)).sort()).toEqual(names.slice(1).sort());
  expect(studentOf(download, "ann").doubts).toEqual([expect.stringContaining("versions of one student's work")]);
});

test.for([
  ["student_1.ts", "student_2.ts"],
  ["jcorvell.ts", "jcorvell2.ts"],
  ["team_1_word-game.ts", "team_2_word-game.ts", "group_1_word-game.ts"],
  ["word-game.ts", "word-game (1).ts"],
  ["submission 1.ts", "submission 2.ts"],
  ["hw3_submission_1.ts", "hw3_submission_2.ts"],
  ["s20230101.ts", "s20230102.ts"],
])("%j are different students", async (names) => {
  const download = await classOf(names);
  expect(labels(download)).toEqual(Object.fromEntries(names.map((name) => [name.slice(0, -3), name])));
  expect(download.students.flatMap(({ student }) => student.flags)).toEqual([]);
});

test("numbered namesakes stay apart and are flagged, unless the roster knows one person", async () => {
  const names = ["smith_1.ts", "smith_2.ts", "ben.ts"];
  expect(studentOf(await classOf(names), "smith_1").doubts).toEqual([expect.stringContaining("different students")]);
  expect(labels(await classOf(names, { rosterIds: ["smith"] }))).toEqual({ smith: "smith_2.ts", ben: "ben.ts" });
});

test("a whole class under one name is not made one student", async () => {
  const names = Array.from({ length: 6 }, (_, at) => `cs101 (${at + 1}).ts`);
  expect(Object.values(labels(await classOf(names)))).toEqual(names);
});

test.for([
  ["ann", "ann_v1.ts", "ann_v2.ts"],
  ["ann", "ann (1).ts", "ann.ts"],
  ["ann_word-game", "ann_word-game (1).ts", "ann_word-game.ts"],
  ["ann", "ann_2026-09-30_1800.ts", "ann_2026-10-01_0900.ts"],
  ["ann1@example.edu", "ann1@example.edu_1_a.ts", "ann1@example.edu_2_q_23401_word-game.ts"],
])("the id is %s however many files came (%#)", async ([id, ...names]) => {
  for (const some of [[names[0]], [names[1]], names]) {
    expect(Object.keys(labels(await classOf([...some, "ben2@example.edu_2_a.ts"])))).toEqual([id, "ben2@example.edu"]);
  }
});

test("a lone file or folder has the time that its name gives", async () => {
  const { students } = await classOf(["ann_2026-10-01_0900.ts", "ben_2026-10-02_0900/word-game.ts"]);
  expect(students.map(({ student, attempts }) => [student.id, attempts[0].handedIn])).toEqual([
    ["ann", "2026-10-01T09:00:00"],
    ["ben_2026-10-02_0900", "2026-10-02T09:00:00"],
  ]);
});
