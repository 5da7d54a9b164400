import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { handoutIsSound, starterIsCurrent } from "../../../../grader/verify/claims/files.js";
import { writeFiles } from "../../../support/scratch.js";
import { HANDOUT, headlines, loadFares } from "../../../support/verify-course.js";

test("a starter is current with Windows line ends, and not once it is edited or gone", async () => {
  const assignment = await loadFares();
  const flawsWith = (text) => {
    writeFiles(assignment.course, { "starter/fares/fares.ts": text });
    return starterIsCurrent(assignment).flaws;
  };
  expect(flawsWith(assignment.files[assignment.mainFile].text.replaceAll("\n", "\r\n"))).toEqual([]);
  expect(flawsWith(`${assignment.files[assignment.mainFile].text}// more`)).toMatchObject([
    { remedy: "Run: npx --no -- gradekit starter fares" },
  ]);
  rmSync(join(assignment.course, "starter"), { recursive: true });
  expect(headlines(starterIsCurrent(assignment))).toEqual(["A file of the starter is missing"]);
});

test.for([
  [null, ["The assignment has no text"]],
  ["# Fares", []],
  ["`if (age < 18) return 35; return 70;`", ["The handout's README.md holds part of the solution"]],
])("the handout %j has the flaws %j", async ([text, flaws]) => {
  expect((await handoutIsSound(await loadFares({ [HANDOUT]: text }))).flatMap(headlines)).toEqual(flaws);
});
