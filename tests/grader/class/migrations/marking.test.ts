import { join } from "node:path";
import { expect, test } from "vitest";
import { flagOfSentence } from "../../../../grader/class/migrations/flags.js";
import { rewriteOutputs } from "../../../../grader/class/reopen.js";
import { nameOfFlag } from "../../../../grader/model/flag.js";
import { KIT } from "../../../support/cli.js";
import { pickFrom, STARTER, work } from "../../../support/downloads.js";
import { student } from "../../../support/report-class.js";
import { classFolder, copyOf, markerAt, scoresIn, workOf } from "../../../support/review.js";
import { writeFiles } from "../../../support/scratch.js";

test("a released folder opens whole without grading, and its marking can be carried on", async () => {
  const folder = copyOf(join(KIT, "tests/released/2f17a61/marks"));
  const before = scoresIn(folder);
  await rewriteOutputs(folder);
  expect(scoresIn(folder)).toEqual(before);
  const noor = markerAt(folder);
  expect(noor.of("bob").comments).toMatchObject([{ comment: { text: "What is the sum of nothing?" } }]);
  noor.change("cy", "total", { by: -1 });
  expect(noor.of("cy").changes.map(({ reason }) => reason)).toEqual(["Good comments", "Agreed"]);
});

test("what version 1 stored as dealt with, under a sentence, is still dealt with, and can be reopened", async () => {
  const reason = "There is more than one version: a.ts was graded, and not b.ts.";
  const ann = workOf(student("ann", { late: true, flags: [{ kind: "several-versions", reason: "In new words." }] }));
  const folder = await classFolder({}, [ann]);
  const changes = [reason, "Handed in late. No marks were taken for that."].map((name) => ({
    kind: "cleared",
    of: "ann",
    name,
    value: { hash: ann.result.hash },
    replaces: [],
  }));
  const action = {
    version: 1,
    id: "1",
    assignment: "echo",
    marker: "Al",
    at: "2026-11-01T10:00:00.000Z",
    did: "Dealt",
    changes,
    names: [],
  };
  writeFiles(folder, { "marking/al.jsonl": JSON.stringify(action) });
  const noor = markerAt(folder);
  expect(noor.of("ann").flags).toEqual([]);
  noor.act("ann", { to: "clear", reasons: ["In new words."], isCleared: false });
  expect(noor.of("ann").flags).toMatchObject([{ kind: "several-versions" }]);
});

test.for([
  ["The marks for style were given to other work than this. They still count.", "outdated-rubric:style"],
  ['The item "names" was chosen for style, but is no longer in its rubric.', "missing-item:style/names"],
  ["The change to the total was made for other work than this. It still counts.", "outdated-change:total"],
  ['Your "plus 2" to play changed nothing, because it stops at the maximum.', "plus-at-maximum:play"],
  ["Not graded: No usable game.ts was found. a.rar could not be read (EIO).", "not-graded"],
  ["Something new.", "other:Something new."],
])("%j is %s", ([sentence, name]) => {
  expect(nameOfFlag(flagOfSentence(sentence))).toBe(name);
});

test.for([
  [{ "word-game.ts": STARTER }, "blank-file"],
  [{ "word-game.js": work("a") }, "javascript"],
  [{ "word-game.ts": work("a", 'import "./gone.js";') }, "missing-import"],
  [{ "word-game.ts": work("a"), "old/word-game.ts": work("b") }, "several-versions"],
  [{ "word-game.ts": work("a"), "more.rar": "Rar!" }, "unreadable-file"],
  [{ "word-game.ts": work("a"), "more.zip": "PK" }, "unreadable-file"],
])("a sentence about the files gets the kind that it has today %#", async ([files, kind]) => {
  expect((await pickFrom(files)).doubts.map((doubt) => flagOfSentence(doubt).kind)).toEqual([kind]);
});
