import * as fs from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { publish } from "../../../../grader/batch/output/publish.js";
import { filesIn } from "../../../support/marks.js";
import { scratchFolder, writeFiles } from "../../../support/scratch.js";

vi.mock("node:fs", { spy: true });
const realFs = await vi.importActual("node:fs");
afterEach(() => vi.resetAllMocks());

const FIRST = { "feedback/a.html": "old", "feedback/b.html": "old", "upload.csv": "old", "results.json": "old" };
const SECOND = { "results.json": "new", "feedback/a.html": "new", "feedback/c.html": "new", "gradebook.csv": "new" };

const run = (folder, files) => publish(folder, Object.entries(files));
const visibleIn = (folder) => Object.fromEntries(Object.entries(filesIn(folder)).filter(([path]) => path[0] !== "."));

async function afterFirstRun(teachers = {}) {
  const folder = scratchFolder();
  await run(folder, FIRST);
  writeFiles(folder, teachers);
  return folder;
}

/** Makes the `nth` call from now fail as the system would. */
function failCall(syscall, nth, code) {
  let calls = 0;
  const spies = { writeFileSync: fs.writeFileSync, renameSync: fs.renameSync };
  spies[syscall].mockImplementation((...args) => {
    if (++calls === nth) throw Object.assign(new Error(code), { code, syscall });
    return realFs[syscall](...args);
  });
}

test("a second run leaves no old output, and keeps what it did not write", async () => {
  const teachers = { "notes.txt": "mine", "feedback/by-hand.html": "mine", "feedback/drafts/a.html": "mine" };
  const folder = await afterFirstRun(teachers);
  expect((await run(folder, SECOND)).removed).toEqual(["upload.csv"]);
  expect(visibleIn(folder)).toEqual({ ...SECOND, ...teachers });
});

test("an output that the teacher changed is kept aside, each time", async () => {
  const folder = await afterFirstRun({ "feedback/a.html": "my remark", "upload.csv": "my mark" });
  expect((await run(folder, SECOND)).kept.sort()).toEqual(["edited/feedback/a.html", "edited/upload.csv"]);
  writeFiles(folder, { "feedback/a.html": "another" });
  await run(folder, SECOND);
  expect(visibleIn(folder)).toEqual({
    ...SECOND,
    "edited/feedback/a.html": "my remark",
    "edited/feedback/a-2.html": "another",
    "edited/upload.csv": "my mark",
  });
});

test("the overrides stay where they are", async () => {
  const folder = scratchFolder();
  await run(folder, { ...FIRST, "overrides.csv": "header" });
  await run(folder, SECOND);
  expect(visibleIn(folder)["overrides.csv"]).toBe("header");
  writeFiles(folder, { "overrides.csv": "rows" });
  await run(folder, SECOND);
  expect(visibleIn(folder)).toEqual({ ...SECOND, "overrides.csv": "rows" });
});

test("a file of the teacher's with an output's name stops the run, and nothing changes", async () => {
  const folder = await afterFirstRun({ "feedback/c.html": "mine" });
  const before = filesIn(folder);
  await expect(run(folder, SECOND)).rejects.toThrow(/c\.html is in the way/);
  expect(filesIn(folder)).toEqual(before);
});

test("the list of written files cannot name one outside the folder", async () => {
  const parent = scratchFolder({ "outside.txt": "old" });
  const folder = join(parent, "marks");
  await run(folder, FIRST);
  writeFiles(folder, {
    ".gradekit.sha256": filesIn(folder)[".gradekit.sha256"].replace("upload.csv", "../outside.txt"),
  });
  await run(folder, SECOND);
  expect(filesIn(parent)["outside.txt"]).toBe("old");
});

test.for([1, 2, 3, 4, 5, 6, 7])("a disk that is full at write %i changes nothing", async (nth) => {
  const folder = await afterFirstRun();
  const before = filesIn(folder);
  failCall("writeFileSync", nth, "ENOSPC");
  await expect(run(folder, SECOND)).rejects.toThrow(`Cannot write to ${folder}: the disk is full.`);
  expect(filesIn(folder)).toEqual(before);
});

test("a failed first run leaves no folder", async () => {
  const parent = scratchFolder();
  failCall("writeFileSync", 2, "ENOSPC");
  await expect(run(join(parent, "marks"), FIRST)).rejects.toThrow("the disk is full");
  expect(fs.readdirSync(parent)).toEqual([]);
});

test.for([1, 2, 3, 4, 5, 6, 7])("a file that is open in Excel at move %i changes nothing", async (nth) => {
  const folder = await afterFirstRun({ "upload.csv": "my mark" });
  const before = filesIn(folder);
  failCall("renameSync", nth, "EBUSY");
  await expect(run(folder, SECOND)).rejects.toThrow("Close any of its files that are open");
  expect(filesIn(folder)).toEqual(before);
});

test.for([{}, { "feedback/mine.txt": "mine" }])("a kill at any move mixes no runs, and is mended", async (mine) => {
  const folder = await afterFirstRun(mine);
  const moments = [];
  fs.renameSync.mockImplementation((...args) => {
    realFs.renameSync(...args);
    moments.push(filesIn(folder));
  });
  await run(folder, SECOND);
  vi.resetAllMocks();
  expect(moments.length).toBeGreaterThan(6);
  for (const moment of moments) {
    const killed = scratchFolder(moment);
    const left = visibleIn(killed);
    expect(Object.values(left).includes("old") && Object.values(left).includes("new")).toBe(false);
    if (left["results.json"]) expect(left).toEqual({ ...(left["results.json"] === "old" ? FIRST : SECOND), ...mine });
    await run(killed, SECOND);
    expect(filesIn(killed)).toEqual(filesIn(folder));
  }
});

test("a run that is still writing is left alone, and what a dead one left is cleared", async () => {
  const live = scratchFolder({ [`.gradekit-writing-${process.ppid}/fresh/results.json`]: "half" });
  await expect(run(live, FIRST)).rejects.toThrow("Another run is writing");
  expect(Object.values(filesIn(live))).toEqual(["half"]);
  const dead = scratchFolder({ ".gradekit-writing-99999999/fresh/results.json": "half" });
  await run(dead, FIRST);
  expect(Object.values(filesIn(dead))).not.toContain("half");
});
