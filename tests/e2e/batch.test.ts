import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CANVAS_CLASS, entriesIn, FILE, ID, SOLUTION, STARTER } from "../support/class-files.js";
import { gradekit } from "../support/cli.js";
import { filesIn } from "../support/marks.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";

const HEADER = "student,part,mark,reason\n";

test("a teacher grades a download, overrides, and grades again", async () => {
  const cwd = scratchFolder(CANVAS_CLASS);
  const marks = join(cwd, "marks");
  const batch = (...flags) => gradekit(["batch", ID, "download.zip", "--out", "marks", ...flags], { cwd });

  const first = await batch("--roster", "roster.csv");
  expect(first).toMatchObject({ exitCode: 0, stderr: "" });
  expect(first.stdout).toMatch(/3 of 4 graded.*Needs a look \(3\).*Dogwood.*Upload marks.upload.csv \(2 marks\)/s);
  expect(Object.values(entriesIn(marks)).map(({ score }) => score)).toEqual([100, 0, null, 100]);
  expect(readdirSync(join(marks, "feedback"))).toHaveLength(4);
  expect(Object.keys(filesIn(marks))).toEqual(expect.arrayContaining(["report.html", "gradebook.csv", "feedback.zip"]));

  const [check] = entriesIn(marks)[102].parts[0].checks;
  writeFiles(marks, { "overrides.csv": `${HEADER}everybody,${check.id},waive,Unclear\n104,total,80,On paper\n` });
  const second = await batch("--roster", "roster.csv");
  expect(second.stdout).toContain("Changed since the last run (2)");
  expect(entriesIn(marks)[102]).toMatchObject({ score: check.points, automaticScore: 0 });
  expect(filesIn(marks)["upload.csv"]).toMatch(/^"Dogwood, Dee",104,004,dee,A,40(\.0+)?\r?$/m);
  expect(filesIn(marks)["changes.csv"]).toContain(`${check.id} waived: Unclear`);
  expect(filesIn(cwd, "latin1")["download.zip"]).toBe(Buffer.from(CANVAS_CLASS["download.zip"]).toString("latin1"));
});

test("a regrade into a folder within the class keeps the overrides and leaves nothing stale", async () => {
  const cwd = scratchFolder({
    [`class/ann/${FILE}`]: STARTER,
    [`class/bob/${FILE}`]: STARTER,
    "mine.csv": `${HEADER}bob,total,5,Tried`,
  });
  const marks = join(cwd, "class", "marks");
  const batch = (...flags) => gradekit(["batch", ID, "class", "--out", marks, "--workers", "1", ...flags], { cwd });
  await batch("--overrides", "mine.csv");
  writeFiles(cwd, { [`class/ann/${FILE}`]: SOLUTION, "class/marks/feedback/notes.txt": "mine" });

  expect((await batch()).stdout).toContain("ann: 0 -> 100; different code was handed in");
  expect(entriesIn(marks)).toMatchObject({ ann: { score: 100 }, bob: { score: 5 } });
  expect(Object.keys(entriesIn(marks))).toEqual(["ann", "bob"]);
  expect(filesIn(marks)["changes.csv"]).toMatch(/isValidGuess\/[\w-]+ now passes/);

  expect((await batch()).stdout).toContain("No mark has changed");
  expect(filesIn(marks)["changes.csv"]).toBeUndefined();
  expect(filesIn(marks)["feedback/notes.txt"]).toBe("mine");
});

test("a run with nothing new reuses every result, starts no worker, and writes the same bytes", async () => {
  const noWorkers =
    'require("node:child_process").fork = () => process.exit(9); require("node:module").syncBuiltinESMExports();';
  const cwd = scratchFolder({
    [`class/ann/${FILE}`]: STARTER,
    [`class/bob/${FILE}`]: SOLUTION,
    "no-workers.cjs": noWorkers,
  });
  const batch = (out, env) => gradekit(["batch", ID, "class", "--out", out], { cwd, env });
  const withoutWorkers = { NODE_OPTIONS: "--require ./no-workers.cjs" };
  expect((await batch("other", withoutWorkers)).exitCode).toBe(9);
  expect((await batch("marks")).stdout).not.toContain("Reused");
  const first = filesIn(join(cwd, "marks"));
  expect((await batch("marks", withoutWorkers)).stdout).toContain("Reused 2 of 2 results");
  expect(filesIn(join(cwd, "marks"))).toEqual(first);
});

test("overrides named to a merge still count in every later merge", async () => {
  const cwd = scratchFolder({
    [`class/bob/${FILE}`]: STARTER,
    "old.csv": `${HEADER}bob,total,5,Tried`,
    "new.csv": `${HEADER}bob,total,8,Appealed`,
  });
  await gradekit(["batch", ID, "class", "--out", "one", "--shard", "1/1", "--overrides", "old.csv"], { cwd });
  const markAfter = async (...flags) => {
    expect(await gradekit(["merge", "one", "--out", "marks", ...flags], { cwd })).toMatchObject({ exitCode: 0 });
    return entriesIn(join(cwd, "marks")).bob.score;
  };
  expect(await markAfter()).toBe(5);
  expect(await markAfter("--overrides", "new.csv")).toBe(8);
  expect([await markAfter(), await markAfter()]).toEqual([8, 8]);

  writeFiles(cwd, { "new.csv": `${HEADER}bob,total,9,Appealed` });
  expect(await markAfter("--overrides", "new.csv")).toBe(9);
  rmSync(join(cwd, "marks", "overrides.csv"));
  expect(await markAfter()).toBe(5);
});

test("the wrong assignment replaces nothing, and an appeal finds the same hash", async () => {
  const downloaded = `ashann_101_9001_${FILE}`;
  const cwd = scratchFolder({ ...CANVAS_CLASS, [downloaded]: SOLUTION });
  const batch = (id, out, ...flags) => gradekit(["batch", id, "download.zip", "--out", out, ...flags], { cwd });
  await batch(ID, "marks");
  const before = filesIn(cwd);
  for (const [out, meaning] of [
    ["marks", `Did you mean ${ID}?`],
    ["other", "another assignment"],
  ]) {
    expect(await batch("phrase-puzzle", out)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(meaning) });
  }
  expect(filesIn(cwd)).toEqual(before);
  expect((await batch(ID, "only-an-essay", "--shard", "3/4")).stdout).toContain("0 of 1 graded");

  const { stdout } = await gradekit(["grade", ID, downloaded, "--json"], { cwd });
  expect(JSON.parse(stdout).hash).toBe(entriesIn(join(cwd, "marks"))[101].hash);
});

test.for([
  [["--overrides", "typo.csv"], 'typo.csv, row 2: there is no part "plai". Did you mean play?'],
  [["--shard", "3/2"], "Write it as I/N"],
  [["--workers", "0"], "Write a whole number"],
  [["--column", "Marks"], "needs --roster"],
  [["--out", "class"], "Give --out another folder"],
  [["--out", "class/ann"], "part of what was handed in"],
  [["--out", "typo.csv/marks"], "typo.csv is a file"],
])("%j is refused, and nothing is written", async ([flags, message]) => {
  const files = { [`class/ann/${FILE}`]: STARTER, "typo.csv": `${HEADER}ann,plai,5,Tried` };
  const cwd = scratchFolder(files);
  const { exitCode, stderr } = await gradekit(["batch", ID, "class", "--out", "marks", ...flags], { cwd });
  expect(stderr).toContain(message);
  expect(exitCode).toBe(2);
  expect(filesIn(cwd)).toEqual(files);
});
