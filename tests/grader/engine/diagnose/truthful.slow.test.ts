import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { readSubmission } from "../../../../grader/intake/read-submission.js";
import { untruthsAbout } from "../../../support/untruths.js";

const inside = (folder) => readdirSync(folder).map((name) => join(folder, name));

test("all that is shown of the benchmark's class is the students' own", async () => {
  const files = inside("bench/class").filter((file) => file.endsWith(".txt"));
  expect(files.length).toBeGreaterThan(50);
  expect(
    await untruthsAbout(
      files.map((file) => readFileSync(file, "utf8")),
      "guess-the-word",
    ),
  ).toEqual([]);
});

/** Folders of cases, as `<assignment>/<case>/`, which need not be there. */
const FURTHER = ["../shared/trials/real", "../shared/wanted/feedback"].filter(existsSync).flatMap(inside);

test.for(FURTHER)("and so is all that is shown of %s", async (folder) => {
  const assignment = await loadAssignment(folder.split(/[\\/]/).at(-1));
  const submissions = await Promise.all(inside(folder).map((one) => readSubmission(one, assignment)));
  expect(await untruthsAbout(submissions, assignment)).toEqual([]);
});
