import { expect, test } from "vitest";
import { labelOf, readBothWays, work } from "../../../support/downloads.js";
import { zipOf } from "../../../support/downloads-zip.js";

const BEN = { "ben/word-game.ts": work("ben") };
const filesOf = (...paths) => Object.fromEntries(paths.map((path) => [path, work(path)]));
const firstOf = async (files) => (await readBothWays(files)).students[0];

test.for([
  [
    ["Game_ann_attempt_2026-10-01-14-07-00_word-game.ts", false, "2026-10-01T14:07:00"],
    ["Game_ann_attempt_2026-09-30-09-00-59_word-game.ts", false, "2026-09-30T09:00:59"],
  ],
  [
    ["301-88 - Ann Ash - Oct 1, 2026 207 PM - word-game.ts", false, "2026-10-01T14:07:00"],
    ["301-88 - Ann Ash - Oct 1, 2026 905 AM - word-game.ts", false, "2026-10-01T09:05:00"],
  ],
  [["ashann_LATE_4101_88001_word-game.ts", true]],
  [
    ["ann/Attempt 2 2026-10-02 0830 late/word-game.ts", true, "2026-10-02T08:30:00"],
    ["ann/Attempt 1 2026-10-01 1407/word-game.ts", false, "2026-10-01T14:07:00"],
  ],
  [
    ["ann/02.10.2026/word-game.ts", false, "2026-10-02"],
    ["ann/30.09.2026/word-game.ts", false, "2026-09-30"],
  ],
  [
    ["ann_2026-10-03.ts", false, "2026-10-03"],
    ["ann_2026-10-02_late.ts", true, "2026-10-02"],
  ],
])("every attempt is kept, newest first: %j", async (expected) => {
  const { student, submission, attempts } = await firstOf(filesOf(...expected.map(([path]) => path)));
  expect(attempts.map(labelOf)).toEqual(expected.map(([path]) => path));
  expect(attempts.map(({ submission, ...rest }) => rest)).toEqual(
    expected.map(([gradedFile, late, handedIn]) => ({ gradedFile, late, handedIn })),
  );
  expect(attempts[0]).toMatchObject({ submission, gradedFile: student.gradedFile, late: student.late });
});

test("rival files are one attempt, and an attempt without code is none", async () => {
  const { attempts } = await firstOf({
    ...filesOf("ann/v1/word-game.ts", "ann/v1/old.ts"),
    "ann/v2/a.pdf": "",
    ...BEN,
  });
  expect(attempts.map(labelOf)).toEqual(["ann/v1/word-game.ts"]);
});

test("an earlier attempt is kept when the newest cannot be opened", async () => {
  const { submission, attempts } = await firstOf({ ...filesOf("ann/v1/word-game.ts"), "ann/v2.zip": "cut", ...BEN });
  expect(submission).toBeUndefined();
  expect(attempts.map(labelOf)).toEqual(["ann/v1/word-game.ts"]);
});

test.for([
  ["could have the day or the month first", { ...filesOf("ann/02.10.2026/word-game.ts"), ...BEN }],
  ["the student wrote inside their upload", { "ann_4101_88001_a.zip": zipOf(filesOf("2026-09-01/word-game.ts")) }],
])("a date that %s is no time of handing in", async ([, files]) => {
  const { attempts } = await firstOf(files);
  expect(attempts).toHaveLength(1);
  expect(attempts[0]).not.toHaveProperty("handedIn");
});
