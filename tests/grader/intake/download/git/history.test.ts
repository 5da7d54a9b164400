import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { loadAssignment } from "../../../../../grader/engine/load-assignment.js";
import { readClass } from "../../../../../grader/intake/download/read-class.js";
import { FILE, ID, SOLUTION } from "../../../../support/class-files.js";
import { git } from "../../../../support/git-repository.js";
import { filesIn } from "../../../../support/marks.js";
import { scratchFolder, writeFiles } from "../../../../support/scratch.js";

const assignment = await loadAssignment(ID);

function classOfClones() {
  const top = scratchFolder();
  for (const id of ["ann", "bob"]) {
    const commits = [
      ["2026-10-01T10:00:00+02:00", { [`src/${FILE}`]: `${SOLUTION}// first\n` }],
      ["2026-10-02T10:00:00-04:00", { [`src/${FILE}`]: `${SOLUTION}// second\n` }],
      ["2026-10-09T10:00:00Z", { "README.md": "Only notes" }],
    ];
    for (const [time, files] of commits) {
      writeFiles(join(top, id), files);
      for (const args of [["init"], ["add", "--all"], ["commit", "-m", "Work"]])
        git(join(top, id), args, { env: { GIT_COMMITTER_DATE: time } });
    }
  }
  git(join(top, "bob"), ["gc", "--aggressive", "--prune=now"]);
  return top;
}

async function historiesIn(path) {
  const { students } = await readClass(path, assignment, []);
  return students.map(({ attempts }) =>
    attempts.map(
      ({ handedIn, submission }) => `${handedIn} ${submission.files[submission.main].trim().split(" ").at(-1)}`,
    ),
  );
}

const HISTORY = ["2026-10-02T14:00:00Z second", "2026-10-01T08:00:00Z first"];

test("work is dated by the commit that last changed it, loose or packed, but not in a zip", async () => {
  const top = classOfClones();
  const zipped = join(scratchFolder({ "class.zip": zipSync(filesIn(top, null)) }), "class.zip");
  expect(await historiesIn(top)).toEqual([HISTORY, HISTORY]);
  expect(await historiesIn(zipped)).toEqual([["undefined second"], ["undefined second"]]);
});

test("changes that were never committed have no time, and a damaged history gives none", async () => {
  const top = classOfClones();
  writeFiles(top, {
    [`ann/src/${FILE}`]: `${SOLUTION}// third\n`,
    "bob/.git/packed-refs": "",
    "bob/.git/HEAD": "1".repeat(40),
  });
  expect(await historiesIn(top)).toEqual([["undefined third", ...HISTORY], ["undefined second"]]);
});
