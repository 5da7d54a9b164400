import { expect, test } from "vitest";
import { starterEarnsNothing } from "../../../../grader/verify/claims/marks.js";
import { trial } from "../../../../grader/verify/trials.js";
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
    { evidence: ["Cannot find name 'Age'."], place: expect.stringContaining("starter/fares/fares.ts:") },
  ]);
});
