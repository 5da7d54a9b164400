import * as fs from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { publish, recoverFromKills } from "../../../../grader/class/output/publish.js";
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

test.for([1, 2, 3, 4, 5, 6])("a disk that is full at write %i changes nothing", async (nth) => {
  const folder = await afterFirstRun();
  const before = filesIn(folder);
  failCall("writeFileSync", nth, "ENOSPC");
  await expect(run(folder, SECOND)).rejects.toThrow(`Cannot write to ${folder}: the disk is full.`);
  expect(filesIn(folder)).toEqual(before);
});

test.for([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])("a file that is open in Excel at move %i changes nothing", async (nth) => {
  const folder = await afterFirstRun({ "upload.csv": "my mark" });
  const before = filesIn(folder);
  failCall("renameSync", nth, "EBUSY");
  await expect(run(folder, SECOND)).rejects.toThrow("Close any of its files that are open");
  expect(filesIn(folder)).toEqual(before);
});

/** What `folder` holds, empty folders too, after each thing that `action` does to the disk. */
async function momentsOf(folder, action) {
  const moments = [];
  for (const syscall of ["writeFileSync", "renameSync", "mkdirSync", "unlinkSync", "rmdirSync"]) {
    const { [syscall]: spy } = { ...fs };
    spy.mockImplementation((...args) => {
      const answer = realFs[syscall](...args);
      const paths = realFs.readdirSync(folder, { recursive: true });
      moments.push({
        files: filesIn(folder),
        folders: paths.filter((path) => realFs.statSync(join(folder, path)).isDirectory()),
      });
      return answer;
    });
  }
  await action();
  vi.resetAllMocks();
  return moments;
}

function killedAt({ files, folders }) {
  const folder = scratchFolder(files);
  for (const path of folders) fs.mkdirSync(join(folder, path), { recursive: true });
  return folder;
}

test("after a kill at any step, even of the recovery, the folder comes back whole as one run or the other", async () => {
  const folder = scratchFolder();
  await run(folder, { ...FIRST, "overrides.csv": "old", "report.html": "same" });
  writeFiles(folder, { "upload.csv": "my mark", "feedback/mine.txt": "mine" });
  const before = filesIn(folder);
  const moments = await momentsOf(folder, () =>
    run(folder, { ...SECOND, "overrides.csv": "new", "report.html": "same" }),
  );
  const after = filesIn(folder);
  expect(moments.length).toBeGreaterThan(30);
  for (const moment of moments) {
    const killed = killedAt(moment);
    const left = Object.values(visibleIn(killed));
    expect(left.includes("old") && left.includes("new")).toBe(false);
    const wanted = moment.files["results.json"] === "new" ? after : before;
    const whileRecovering = await momentsOf(killed, () => recoverFromKills(killed));
    expect(filesIn(killed)).toEqual(wanted);
    for (const killedAgain of whileRecovering.filter((_, at) => at % 2 === 1).map(killedAt)) {
      recoverFromKills(killedAgain);
      expect(filesIn(killedAgain)).toEqual(wanted);
    }
  }
});

test("overrides that were written after a kill stay, and those from before it are kept aside", async () => {
  const folder = await afterFirstRun({ "overrides.csv": "before the kill" });
  const moments = await momentsOf(folder, () => run(folder, { ...SECOND, "overrides.csv": "new" }));
  const killed = killedAt(moments.find(({ files }) => files["overrides.csv"] === "new"));
  writeFiles(killed, { "overrides.csv": "after the kill" });
  expect(recoverFromKills(killed)).toEqual([expect.stringContaining("was killed"), expect.stringContaining("kept as")]);
  expect(visibleIn(killed)).toEqual({
    ...FIRST,
    "overrides.csv": "after the kill",
    "edited/overrides.csv": "before the kill",
  });
});

test("nothing is left behind where rmSync does nothing, as it does on some paths in Node 24", async () => {
  const folder = await afterFirstRun();
  fs.rmSync.mockImplementation(() => {});
  await run(folder, SECOND);
  expect(fs.readdirSync(folder).filter((name) => name.startsWith("."))).toEqual([".gradekit.sha256"]);
});
