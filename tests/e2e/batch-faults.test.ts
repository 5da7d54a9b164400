import { readdirSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test, vi } from "vitest";
import { entriesIn, FILE, ID, SOLUTION } from "../support/class-files.js";
import { BIN, gradekit } from "../support/cli.js";
import { filesIn } from "../support/marks.js";
import { scratchFolder } from "../support/scratch.js";

const PATIENTLY = { timeout: 120_000, interval: 50 };
const BATCH = ["batch", ID, "class", "--out", "marks"];

function classOf(size, file, content) {
  return Object.fromEntries(Array.from({ length: size }, (_, at) => [`class/student-${at}/${file}`, content]));
}

/** Work that takes hardly any grading, so that nearly all of the run is writing. */
const essays = (size) => ({ ...classOf(size, "essay.pdf", "%PDF-1.4"), ...classOf(1, FILE, SOLUTION) });

/** A process that has ended but was not collected by its parent does not count. */
async function livingProcesses() {
  const { stdout } = await execa("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "stat="]);
  const rows = stdout.split("\n").map((line) => line.trim().split(/\s+/));
  return rows.filter(([, , state]) => !state.startsWith("Z")).map(([pid, parent]) => ({ pid: +pid, parent: +parent }));
}

function workersOf({ pid }, count, cwd) {
  return vi.waitFor(async () => {
    expect(readdirSync(join(cwd, "marks"))).toEqual([expect.stringMatching(/^\.gradekit-lock-/)]);
    const workers = (await livingProcesses()).filter(({ parent }) => parent === pid).map((child) => child.pid);
    expect(workers.length).toBeGreaterThanOrEqual(count);
    return workers;
  }, PATIENTLY);
}

async function stoppedWhileWriting(cwd, signal) {
  const run = gradekit(BATCH, { cwd });
  const watcher = watch(join(cwd, "marks"), (_, name) => {
    if (name?.startsWith(".gradekit-writing-")) run.kill(signal);
  });
  return await run.finally(() => watcher.close());
}

// Windows has neither these signals nor a limit on the size of a process's files.
describe.skipIf(process.platform === "win32")("a batch that is cut short", () => {
  test.for(["SIGINT", "SIGTERM", "SIGKILL"])("by %s while grading leaves no process and no output", async (signal) => {
    const cwd = scratchFolder(classOf(200, FILE, SOLUTION));
    const run = gradekit([...BATCH, "--workers", "2"], { cwd });
    const workers = await workersOf(run, 2, cwd);
    run.kill(signal);
    expect((await run).failed).toBe(true);
    await vi.waitFor(async () => {
      expect((await livingProcesses()).filter(({ pid }) => workers.includes(pid))).toEqual([]);
    }, PATIENTLY);
    const left = Object.keys(filesIn(cwd)).filter((path) => !path.startsWith("class/"));
    expect(left).toEqual(signal === "SIGKILL" ? [expect.stringContaining("marks/.gradekit-lock-")] : []);
  });

  test("by Ctrl-C while writing changes nothing", async () => {
    const cwd = scratchFolder({ ...essays(1000), "marks/notes.txt": "mine" });
    expect(await stoppedWhileWriting(cwd, "SIGINT")).toMatchObject({
      exitCode: 130,
      stderr: expect.stringContaining("Stopped"),
    });
    expect(readdirSync(join(cwd, "marks"))).toEqual(["notes.txt"]);
  });

  test("by a kill while writing shows no output, and the next run clears up", async () => {
    const cwd = scratchFolder({ ...essays(1000), "marks/notes.txt": "mine" });
    await stoppedWhileWriting(cwd, "SIGKILL");
    const marks = join(cwd, "marks");
    expect(readdirSync(marks)).toEqual([
      expect.stringMatching(/^\.gradekit-lock-/),
      expect.stringMatching(/^\.gradekit-writing-/),
      "notes.txt",
    ]);
    expect(await gradekit(BATCH, { cwd })).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining("was killed"),
    });
    expect(Object.keys(entriesIn(marks))).toHaveLength(1000);
    expect(readdirSync(marks).filter((name) => name.startsWith("."))).toEqual([
      ".gradekit-class.json",
      ".gradekit-memory.json",
      ".gradekit.sha256",
    ]);
  });

  test("by a disk that takes no more says so, and keeps the earlier results", async () => {
    const cwd = scratchFolder(essays(3));
    await gradekit(BATCH, { cwd });
    const before = filesIn(cwd);
    // Unlike a permission, this limit binds root too.
    const limited = ["-c", 'ulimit -f 2 && exec "$@"', "sh", process.execPath, BIN, ...BATCH];
    const { exitCode, stderr } = await execa("sh", limited, { cwd, reject: false });
    expect(stderr).toMatch(/^[^\n]*Cannot write to marks: a file would be larger than this disk allows[^\n]*$/);
    expect(exitCode).toBe(2);
    expect(filesIn(cwd)).toEqual(before);
  });
});

describe.skipIf(process.platform === "win32")("while a batch is under way", () => {
  const OVERRIDE = "student,part,mark,reason\nstudent-0,total,42,On appeal\n";

  test("other runs are kept out of its folder, and an override that is added counts", async () => {
    const cwd = scratchFolder(classOf(30, FILE, SOLUTION));
    const slow = gradekit([...BATCH, "--workers", "2"], { cwd });
    await workersOf(slow, 2, cwd);
    slow.kill("SIGSTOP");
    writeFileSync(join(cwd, "marks/overrides.csv"), OVERRIDE);
    const others = [await gradekit(BATCH, { cwd }), await gradekit(BATCH.with(1, "phrase-puzzle"), { cwd })];
    slow.kill("SIGCONT");
    for (const other of others)
      expect(other).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("Another run is using marks.") });
    expect((await slow).stdout).toContain("overrides.csv was changed during this run");
    expect(entriesIn(join(cwd, "marks"))["student-0"].score).toBe(42);
  });

  test("an override that is saved while the pages are being written counts too", async () => {
    const cwd = scratchFolder({ ...essays(1000), "marks/notes.txt": "mine" });
    const run = gradekit(BATCH, { cwd });
    const watcher = watch(join(cwd, "marks"), (_, name) => {
      if (!name?.startsWith(".gradekit-writing-")) return;
      watcher.close();
      writeFileSync(join(cwd, "marks/overrides.csv"), OVERRIDE);
    });
    expect((await run).exitCode).toBe(0);
    expect(entriesIn(join(cwd, "marks"))["student-0"].score).toBe(42);
    expect(filesIn(join(cwd, "marks"))["overrides.csv"]).toBe(OVERRIDE);
  });
});
