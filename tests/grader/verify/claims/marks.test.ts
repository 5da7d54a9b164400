import { expect, test } from "vitest";
import { codeIsClean, runsAgree, starterEarnsNothing } from "../../../../grader/verify/claims/marks.js";
import { trial } from "../../../../grader/verify/trials.js";
import { failing, resultOf } from "../../../support/checked-result.js";
import { HIDDEN, loadFares, PUBLIC, SOLUTION } from "../../../support/verify-course.js";

test("a starter that earns marks by being there, or does not type-check, is shown up", async () => {
  const assignment = await loadFares({
    [SOLUTION]: [
      "export function fare(age: number): number {",
      "class Age {}\nexport function fare(age: number, unit?: Age): number {",
    ],
    [PUBLIC]: ["expect(student.fare(17)).toBe(35)", "expect(student.fare).toBeDefined()"],
    [HIDDEN]: null,
  });
  const starter = { main: "fares.ts", files: { "fares.ts": assignment.files[assignment.mainFile].text } };
  const [result] = await trial(assignment, [starter], { skipTypes: false });
  expect(starterEarnsNothing(assignment, result).flaws).toMatchObject([
    { headline: "The untouched starter earns 4 of 4 in fare" },
  ]);
  expect(codeIsClean(assignment, { notes: [] }, result).flaws).toMatchObject([
    { evidence: ["Cannot find name 'Age'."], place: expect.stringContaining("starter/fares/fares.ts:") },
  ]);
});

test("when two runs differ, it says what differed", () => {
  const run = (call) => [resultOf({ fare: [failing("should charge", { calls: [call], hint: "The same." })] })];
  expect(runsAgree("fares", run("fare(17)"), run("fare(17)")).flaws).toEqual([]);
  expect(runsAgree("fares", run("fare(17)"), run("fare(40)")).flaws).toMatchObject([
    { evidence: ["first:  fare(17)", "second: fare(40)"] },
  ]);
});
