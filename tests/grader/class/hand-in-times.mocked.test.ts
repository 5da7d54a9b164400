import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { rewriteOutputs } from "../../../grader/class/reopen.js";
import { runSimilar } from "../../../grader/class/similar/run-similar.js";
import { git } from "../../support/git-repository.js";
import { filesIn } from "../../support/marks.js";
import { batch, FILE, gradescope, marksIn, PARTLY, RIGHT, STARTER } from "../../support/quick-batch.js";
import { scratchFolder, writeFiles } from "../../support/scratch.js";

const DUE = "due: 2026-10-02 20:00\ntimeZone: UTC\npercentPerDay: 10\n";
const LAST_ON_TIME = `${DUE}attempt: lastOnTime`;
const [START, EARLY, ON_TIME, LATE] = ["09-20", "09-30", "10-01", "10-03"].map((day) => `2026-${day}T10:00:00Z`);

/** A class of one clone, which starts with the teacher's commit of the starter. */
function clone(starter = STARTER) {
  const top = scratchFolder();
  const folder = join(top, "ann");
  const run = (time, command, who = "Ann") => {
    const env = { GIT_AUTHOR_DATE: time, GIT_COMMITTER_DATE: time, GIT_AUTHOR_NAME: who, GIT_AUTHOR_EMAIL: who };
    git(folder, command.split(" "), { env });
  };
  const commit = (time, files, who) => {
    writeFiles(folder, typeof files === "string" ? { [FILE]: files } : files);
    for (const command of ["add --all", "commit -m Work"]) run(time, command, who);
  };
  /** On the branch `update`, which starts from the first commit. */
  const update = (time, files) => {
    run(time, "checkout -b update start");
    commit(time, files, "Teacher");
    run(time, "checkout main");
  };
  writeFiles(folder, { [FILE]: starter });
  run(START, "init -b main");
  commit(START, { "README.md": "The task" }, "Teacher");
  run(START, "tag start");
  return { top, folder, run, commit, update };
}

const NOTE = "// Read the handout first.\n";
const noted = (source) => NOTE + source;
/** An update to its first lines merges cleanly with this. */
const BELOW = `${STARTER.split("\n")[0]}\n${RIGHT}`;

const HISTORIES = {
  "work on time": [100, ({ commit }) => commit(ON_TIME, RIGHT)],
  "late work": [90, ({ commit }) => commit(LATE, RIGHT)],
  "a late comment of the student's own": [90, ({ commit }) => [commit(ON_TIME, RIGHT), commit(LATE, noted(RIGHT))]],
  "a late merge into the teacher's branch": [
    100,
    ({ commit, update, run }) => [
      commit(ON_TIME, RIGHT),
      update(EARLY, { "README.md": "New" }),
      run(LATE, "checkout update"),
      run(LATE, "merge main --no-edit"),
    ],
  ],
  "a late merge of an update to the student's own file": [
    100,
    ({ commit, update, run }) => [
      commit(ON_TIME, BELOW),
      update(LATE, noted(STARTER)),
      run(LATE, "merge update --no-edit"),
    ],
  ],
  "a late rebase onto such an update": [
    100,
    ({ commit, update, run }) => [commit(ON_TIME, BELOW), update(LATE, noted(STARTER)), run(LATE, "rebase update")],
  ],
  "a late squash of a branch that was on time": [
    100,
    ({ commit, run }) => [
      run(START, "checkout -b work"),
      commit(ON_TIME, RIGHT),
      run(LATE, "checkout main"),
      run(LATE, "merge --squash work"),
      run(LATE, "commit -m Work"),
    ],
  ],
  "a late squash of one of two changes that were on time": [
    100,
    ({ commit, run }) => [
      commit(EARLY, BELOW),
      run(EARLY, "checkout -b work"),
      commit(ON_TIME, `${BELOW}\nconst last = 1;\n`),
      run(ON_TIME, "checkout main"),
      commit(ON_TIME, `const first = 1;\n${BELOW}`),
      run(LATE, "merge --squash work"),
      run(LATE, "commit -m Work"),
    ],
  ],
  "a late squash of a branch that is gone": [
    "pending",
    ({ commit, run }) => [
      run(START, "checkout -b work"),
      commit(ON_TIME, RIGHT),
      run(LATE, "checkout main"),
      run(LATE, "merge --squash work"),
      run(LATE, "commit --no-edit"),
      run(LATE, "branch -D work"),
    ],
  ],
  "a file that was moved and renamed late": [
    100,
    ({ commit, folder }) => [
      commit(ON_TIME, RIGHT),
      rmSync(join(folder, FILE)),
      commit(LATE, { "src/Recursion.ts": RIGHT }),
    ],
  ],
  "a late change that was taken back": [
    100,
    ({ commit }) => [commit(ON_TIME, RIGHT), commit(LATE, PARTLY), commit(LATE, RIGHT)],
  ],
  "late comments by the teacher": [
    100,
    ({ commit }) => [
      commit(ON_TIME, RIGHT),
      commit(LATE, noted(RIGHT), "Teacher"),
      commit(LATE, noted(noted(RIGHT)), "Teacher"),
    ],
  ],
  "the starter, put back by the teacher": [
    100,
    ({ commit }) => [commit(ON_TIME, RIGHT), commit(LATE, STARTER, "Teacher")],
  ],
  "a late change to the code by somebody else": [
    "pending",
    ({ commit }) => [commit(ON_TIME, PARTLY), commit(LATE, RIGHT, "Teacher")],
  ],
  "a commit that was amended late": [
    "pending",
    ({ commit, folder, run }) => [
      commit(ON_TIME, PARTLY),
      writeFiles(folder, { [FILE]: RIGHT }),
      run(LATE, "commit -a --amend --no-edit"),
    ],
  ],
  "changes that were never committed": [
    "pending",
    ({ commit, folder }) => [commit(ON_TIME, PARTLY), writeFiles(folder, { [FILE]: RIGHT })],
  ],
  "a history that is damaged": [
    "pending",
    ({ commit, folder }) => [commit(ON_TIME, RIGHT), rmSync(join(folder, ".git/objects"), { recursive: true })],
  ],
};

describe("in a clone", () => {
  test.for(Object.entries(HISTORIES))("%s", async ([, [mark, happen]]) => {
    const repository = clone();
    happen(repository);
    expect((await batch(repository.top, { policy: DUE })).marks).toEqual({ ann: mark });
  });

  test("an update that the student copied in late is no work of theirs", async () => {
    const old = "export const OLD = 1;\n";
    const { top, commit } = clone(STARTER + old);
    commit(ON_TIME, RIGHT + old);
    commit(LATE, RIGHT);
    expect((await batch(top, { policy: DUE })).marks).toEqual({ ann: 100 });
  });

  test.for([
    ["today's starter", STARTER],
    [
      "an older starter",
      STARTER.replaceAll("Not written yet", "Not written yet!").replace("(n: number)", "(count: number)"),
    ],
  ])("%s is no attempt", async ([, starter]) => {
    const { top, commit } = clone(starter);
    commit(LATE, RIGHT);
    expect((await batch(top, { policy: LAST_ON_TIME })).marks).toEqual({ ann: 90 });
  });

  test.for([
    [ON_TIME, 100],
    [LATE, "pending"],
  ])("a shallow history tells only where its commit of %s is on time", async ([time, mark]) => {
    const { folder, commit } = clone();
    commit(EARLY, RIGHT);
    commit(time, { "README.md": "New" });
    const top = scratchFolder();
    git(top, ["clone", "--depth", "1", pathToFileURL(folder).href, "ann"]);
    expect((await batch(top, { policy: DUE })).marks).toEqual({ ann: mark });
  });

  test("a zipped history cannot tell, nor can a folder without one among clones, until the teacher does", async () => {
    const { top, commit } = clone();
    commit(LATE, RIGHT);
    const zip = join(scratchFolder({ "class.zip": zipSync(filesIn(top, null)) }), "class.zip");
    expect((await batch(zip, { policy: DUE })).entries.ann.waiting).toEqual([expect.stringContaining("unzip it")]);
    expect((await batch(zip, { policy: `${DUE}daysLate: { ann: 2 }` })).marks).toEqual({ ann: 80 });
    const other = clone();
    other.commit(ON_TIME, RIGHT);
    renameSync(other.folder, join(top, "bob"));
    writeFiles(top, { [`cy/${FILE}`]: RIGHT });
    expect((await batch(top, { policy: DUE })).marks).toEqual({ ann: 90, bob: 100, cy: "pending" });
  });

  test("a deadline that is added later counts without grading again, or else holds the mark", async () => {
    const { top, commit } = clone();
    commit(ON_TIME, PARTLY);
    commit(LATE, RIGHT);
    const { out } = await batch(top);
    const markUnder = async (policy) => {
      writeFiles(out, { "policy.yaml": policy });
      await rewriteOutputs(out);
      return marksIn(out).ann;
    };
    expect([await markUnder(DUE), await markUnder(LAST_ON_TIME)]).toEqual([90, "pending"]);
    expect((await batch(top, {}, out)).marks).toEqual({ ann: 70 });
  });
});

describe("in a download", () => {
  const attempt = (day, source) => ({
    [`Sums_ann_attempt_2026-10-0${day}-10-00-00${source === undefined ? ".txt" : `_${FILE}`}`]:
      source ?? "Name: Ann (ann)",
  });

  test.for([
    ["the starter on time is no attempt", [attempt(1, STARTER), attempt(3, RIGHT)], LAST_ON_TIME, 90],
    ["nor is it one after real work", [attempt(1, RIGHT), attempt(3, STARTER)], DUE, 100],
    ["the same file again is not late", [attempt(1, RIGHT), attempt(3, RIGHT)], DUE, 100],
    [
      "an attempt on time that is only a receipt may be the one",
      [attempt(1), attempt(3, RIGHT)],
      LAST_ON_TIME,
      "pending",
    ],
    ["but not where the newest counts anyway", [attempt(1), attempt(3, RIGHT)], DUE, 90],
    ["nor where a later one was on time", [attempt(1), attempt(2, RIGHT)], LAST_ON_TIME, 100],
    [
      "so may an empty folder",
      [{ "ann/2026-10-01 10.00/.DS_Store": "", [`ann/2026-10-03 10.00/${FILE}`]: RIGHT }],
      LAST_ON_TIME,
      "pending",
    ],
  ])("%s", async ([, attempts, policy, mark]) => {
    expect((await batch(Object.assign({}, ...attempts), { policy })).marks).toEqual({ ann: mark });
  });

  test.for([
    ["cutOffDays: 0", "pending"],
    ["attempt: lastOnTime", "pending"],
    ["attempt: best", "pending"],
    ["attempt: lastOnTime\ndaysLate: { Ann Ash: 1 }", 90],
    ["", 90],
  ])("a Gradescope export lists an attempt on time and does not hold it: %j", async ([more, mark]) => {
    const download = gradescope({
      id: 502,
      people: [["Ann Ash"]],
      time: "2026-10-03 10:00:00",
      history: [[501, "2026-10-01 10:00:00"]],
    });
    expect((await batch(download, { policy: DUE + more })).marks).toEqual({ submission_502: mark });
  });

  test("a Moodle download without its worksheet has no times, so a penalty cannot be final", async () => {
    const { entries } = await batch({ [`Ann Ash_901_assignsubmission_file/${FILE}`]: RIGHT }, { policy: DUE });
    expect(entries[901].waiting).toEqual([expect.stringContaining("--roster")]);
  });

  test("similar compares the attempt that counts", async () => {
    const download = {
      [`ann/${FILE}`]: RIGHT,
      [`cy/Revision 1/${FILE}`]: RIGHT,
      [`cy/Revision 2/${FILE}`]: "export const sumDigits = (n) => n + 1;",
    };
    const { out } = await batch(download, { policy: "attempt: best" });
    expect((await runSimilar(out, [])).pairs).toMatchObject([{ ids: ["ann", "cy"], similarity: 1 }]);
  });
});
