import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rewriteOutputs } from "../../../../grader/class/reopen.js";
import { classFolder, copyOf, joinInto, markerAt, POLICY } from "../../../support/review.js";
import { writeFiles } from "../../../support/scratch.js";

const rows = (...all) => ({ "overrides.csv": ["student,part,mark,reason", ...all].join("\n") });
const policy = (text) => ({ "policy.yaml": text });
const MESS = `${POLICY}      mess: { points: -8, text: Unreadable }\n`;

/** Ann has 110, Bob 77 with the item `names`, and Cy 80. */
async function withCopy(files = {}) {
  const folder = await classFolder({ ...policy(POLICY), ...files });
  const noor = markerAt(folder);
  for (const [id, item] of Object.entries({ ann: "clear", bob: "names", cy: "clear" })) noor.choose(id, item);
  const marks = () =>
    noor
      .see()
      .overview.rows.slice(0, 3)
      .map(({ score }) => score);
  return { folder, copy: copyOf(folder), noor, marks };
}

test.for([
  ["a new row", {}, rows("ann,total,minus 40,Copied"), [70, 77, 80]],
  ["an item's points", {}, policy(POLICY.replace("-3", "-1")), [110, 79, 80]],
  ["a waiver", {}, rows("bob,shout,waive,Unclear"), [110, null, 80]],
  ["a waiver for everybody", {}, rows("everybody,shout,waive,Unclear"), [null, null, null]],
  ["the teacher's row", rows("ann,total,minus 5,Late"), rows("ann,total,minus 1,Late"), [null, 77, 80]],
  ["a deleted row", rows("ann,total,minus 5,Late"), rows(), [null, 77, 80]],
  ["a deleted item", {}, policy(POLICY.replace(/.*Unclear.*\n/, "")), [110, null, 80]],
  ["a bonus", {}, policy(`${POLICY}bonus: [{ student: cy, points: 1, reason: Neat }]`), [110, 77, null]],
  ["what a part is worth", {}, policy(POLICY.replace("points: 10", "points: 20")), [null, null, null]],
])("an edit to %s is taken in, or holds the marks that it touches", async ([, before, edit, expected]) => {
  const { folder, copy, marks } = await withCopy(before);
  const own = readFileSync(join(folder, "overrides.csv"));
  writeFiles(copy, edit);
  joinInto(folder, copy);
  expect(marks()).toEqual(expected);
  expect(joinInto(folder, copy).actions).toEqual([]);
  expect(readFileSync(join(folder, "overrides.csv"))).toEqual(own);
});

test("a new item comes with the marks that use it, and without the policy those marks are held", async () => {
  const { folder, copy, marks } = await withCopy();
  writeFiles(copy, policy(MESS));
  markerAt(copy, "Omar").choose("cy", "mess");
  joinInto(folder, copyOf(join(copy, "marking")));
  expect(marks()).toEqual([110, 77, null]);
  joinInto(folder, join(copy, "marking"));
  expect(marks()).toEqual([110, 77, 72]);
});

test("what the teacher has changed since the copy was made is not brought back", async () => {
  const { folder, copy, marks } = await withCopy(rows("ann,total,minus 5,Late"));
  writeFiles(folder, { ...rows("cy,total,minus 1,New"), ...policy(POLICY.replace("-3", "-2")) });
  expect(joinInto(folder, copy).actions).toEqual([]);
  expect(marks()).toEqual([110, 78, 79]);
});

test("a held mark is final once the teacher makes the same edit, or keeps their own version", async () => {
  const { folder, copy, noor, marks } = await withCopy(rows("ann,total,minus 5,Late"));
  writeFiles(copy, rows("ann,total,minus 1,Late", "bob,shout,waive,Unclear"));
  joinInto(folder, copy);
  expect(noor.of("ann").disputes[0].text).toMatch(/overrides.csv: minus 1 \(Late\)\. Here: minus 5 \(Late\)/);
  noor.act("ann", { to: "settle", key: noor.of("ann").disputes[0].key });
  writeFiles(folder, rows("ann,total,minus 5,Late", "Bob Birch,shout,waive,Unclear"));
  joinInto(folder, copy);
  expect(marks()).toEqual([105, 107, 80]);
});

test("a row does not silently replace a change on the page", async () => {
  const { folder, noor, marks } = await withCopy();
  noor.change("ann", "total", { by: -5 });
  const copy = copyOf(folder);
  writeFiles(copy, rows("ann,total,minus 40,Copied"));
  joinInto(folder, copy);
  expect([marks()[0], noor.of("ann").conflicts.length]).toEqual([null, 1]);
});

test("a later join follows the marker's later edits", async () => {
  const { folder, copy, marks } = await withCopy();
  const joining = (...all) => {
    writeFiles(copy, rows(...all));
    joinInto(folder, copy);
    return marks()[0];
  };
  const [forty, ten] = ["ann,total,minus 40,Copied", "ann,total,minus 10,Copied"];
  expect([joining(forty), joining(ten), joining(), joining(forty)]).toEqual([70, 100, 110, 70]);
});

test("a copy that comes back under another name is known by what it remembers, and another marker's takes nothing back", async () => {
  const { folder, copy, marks } = await withCopy();
  const other = copyOf(folder);
  writeFiles(copy, rows("ann,total,minus 40,Copied"));
  await rewriteOutputs(copy);
  for (const source of [copy, other]) joinInto(folder, source);
  expect(marks()).toEqual([70, 77, 80]);
  const renamed = copyOf(copy);
  writeFiles(renamed, rows("bob,total,minus 40,Copied"));
  joinInto(folder, renamed);
  expect(marks()).toEqual([110, 37, 80]);
});

test("a row in a copy that remembers nothing may be one that the teacher has deleted, so the mark is pending", async () => {
  const { folder, copy, marks } = await withCopy(rows("ann,total,minus 5,Late"));
  for (const one of [folder, copy]) rmSync(join(one, ".gradekit-memory.json"));
  writeFiles(folder, rows());
  joinInto(folder, copy);
  expect(marks()).toEqual([null, 77, 80]);
});

test("an undoing that another marker's change would hide is refused", async () => {
  const { folder, noor } = await withCopy();
  noor.change("ann", "total", { by: -40 });
  markerAt(folder, "Omar").change("ann", "total", { by: -2 });
  expect(() => noor.takeBack()).toThrow("Omar has changed the same mark since");
});

test("a mistake in a copy's file is named, and nothing is joined", async () => {
  const { folder, copy, marks } = await withCopy();
  markerAt(copy, "Omar").choose("cy", "twice");
  writeFiles(copy, rows("ann,total,999,Why"));
  expect(() => joinInto(folder, copy)).toThrow(/overrides.csv, row 2/);
  expect(marks()).toEqual([110, 77, 80]);
});
