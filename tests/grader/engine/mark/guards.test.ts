import { describe, expect, test } from "vitest";
import { failuresOf, loadTask, scoresOf } from "../../../support/own-course.js";
import { edited, gradeEach } from "../../../support/submissions.js";

describe("a starter with working code", async () => {
  const assignment = await loadTask({
    fields: `parts: [{ id: "sign", points: 12, rules: [{ id: "zero" }, { id: "negative" }] }]`,
    solution: `export function sign(n: number): string {
  // BEGIN SOLUTION
  if (n === 0) return "zero";
  if (n < 0) return "minus";
  // END SOLUTION
  return n > 9 ? "large" : "plus";
}
`,
    spec: `const gives = (...cases) => test.for(cases)("should name %i", ([n, name]) => expect(student.sign(n)).toBe(name));
describe("sign", () => {
  gives([1, "plus"], [2, "plus"], [10, "large"]);
  describe("zero", () => gives([0, "zero"]));
  describe("negative", () => gives([-1, "minus"], [-2, "minus"], [-3, "minus"]));
});`,
  });
  const starter = assignment.files["task.ts"].text;
  const ZERO = ["return n", 'if (n === 0) return "zero";\n  return n'];
  const BROKEN = ["n > 9", "n > 99"];

  test.for([
    ["earns nothing untouched", 0],
    ["has its points on its faults, by rule", 6, ZERO],
    ["loses a share for breaking what worked", 4, ZERO, BROKEN],
    ["never goes below 0", 0, BROKEN],
  ])("%s", async ([, score, ...edits]) => {
    for (const into of [assignment, { ...assignment, solution: undefined }]) {
      const [result] = await gradeEach([edited(starter, ...edits)], into);
      expect(scoresOf(result)).toEqual([score]);
      expect(result.parts[0].checks.reduce((sum, { points }) => sum + points, 0)).toBe(12);
    }
  });

  test("says why that costs marks", async () => {
    const [result] = await gradeEach([edited(starter, ZERO, BROKEN)], assignment);
    expect(failuresOf(result)[0].explanation).toContain("The starter got this right");
  });
});
