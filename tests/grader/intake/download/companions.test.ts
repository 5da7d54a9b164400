import { expect, test } from "vitest";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { readClass } from "../../../../grader/intake/download/read-class.js";
import { labels, readBothWays, studentOf, work } from "../../../support/downloads.js";
import { scratchFolder } from "../../../support/scratch.js";

const importing = (label) => work(label, 'import { one } from "./util.js";');
const util = (label) => `export const one = "${label}";`;

test.for([
  ["ann@example.edu_1_q_23401_word-game.ts", "ann@example.edu_1_q_23401_util.ts", "ann@example.edu"],
  ["ann@example.edu_1_main.ts", "ann@example.edu_1_util.ts", "ann@example.edu"],
  ["ann@example.edu_1_q_7_word-game.ts", "ann@example.edu_2_q_7_util.ts", "ann@example.edu"],
  ["ann_word-game.ts", "ann_util.ts", "ann_word-game"],
  ["ann-main.ts", "ann-util.ts", "ann-main"],
  ["ann.ts", "ann_util.ts", "ann"],
  ["ann_v2_word-game.ts", "ann_v2_util.ts", "ann"],
])("%s finds %s, and has the id that it would have alone", async ([main, helper, id]) => {
  const alone = { [main]: importing("ann"), "ben.ts": work("ben") };
  const download = await readBothWays({ ...alone, [helper]: util("ann") });
  expect(labels(download)).toEqual({ [id]: "ann", ben: "ben" });
  expect(labels(await readBothWays(alone))).toEqual(labels(download));
  expect(studentOf(download, id).submission.files["util.ts"]).toBe(util("ann"));
});

test("each version has its own helper file, and an earlier one does not take a later one's", async () => {
  const files = [1, 2].flatMap((at) => [
    [`ann@example.edu_${at}_q_7_word-game.ts`, importing(at)],
    [`ann@example.edu_${at}_q_7_util.ts`, util(at)],
  ]);
  const [{ attempts }] = (await readBothWays(Object.fromEntries(files))).students;
  expect(attempts.map(({ submission }) => submission.files["util.ts"])).toEqual([util(2), util(1)]);
});

test("nobody else's file is taken for one that only starts alike", async () => {
  const download = await readBothWays({
    "ann_word-game.ts": importing("ann"),
    "ann_util.ts": util("ann"),
    "ann_lee_word-game.ts": importing("lee"),
    "cs101_cy.ts": work("cy", 'import "./dee.js";'),
    "cs101_dee.ts": work("dee"),
  });
  expect(labels(download)).toEqual({
    "ann_word-game": "ann",
    "ann_lee_word-game": "lee",
    cs101_cy: "cy",
    cs101_dee: "dee",
  });
  expect(Object.keys(studentOf(download, "ann_lee_word-game").submission.files)).toEqual(["word-game.ts"]);
});

test.for(["playlist", "bug-hunt"])("the files that %s asks for go together, imported or not", async (id) => {
  const assignment = await loadAssignment(id);
  const { files } = assignment.solution;
  const loose = ["ann", "ben"].flatMap((who) => Object.entries(files).map(([name, text]) => [`${who}_${name}`, text]));
  const { students } = await readClass(scratchFolder(Object.fromEntries(loose)), assignment, []);
  expect(students.map(({ student, submission }) => [student.id, submission.files])).toEqual([
    [`ann_${id}`, files],
    [`ben_${id}`, files],
  ]);
});
