import { expect, test } from "vitest";
import { gradescopeResults, nothingToGrade } from "../../../../grader/targets/gradescope/results.js";
import { failing, failureQuoting, passing, resultOf } from "../../../support/checked-result.js";

const RESULT = resultOf(
  {
    double: [failing("handles zero", failureQuoting("SECRET"), { hidden: true }), passing("doubles", 0.1)],
    half: [
      passing("halves", 0.2, { hidden: true }),
      failing("rounds", { explanation: "It printed \u001b[31m<b>bold</b>" }),
    ],
  },
  {
    notes: [
      { kind: "loading", message: "SECRET" },
      { kind: "type-error", message: "Not a number" },
    ],
  },
);

test("each check is a test with its points, and everything is plain text", () => {
  const results = gradescopeResults(RESULT, "after_published", ["Graded invented.ts."]);
  expect(results).toMatchObject({ score: 0.3, output_format: "text", stdout_visibility: "hidden" });
  expect(results.output).toMatch(/^Graded invented\.ts\.\n\nStart here: It should be that it rounds\..*Not a number$/s);
  expect(results.tests.map(({ name, score, max_score, status }) => [name, score, max_score, status])).toEqual([
    ["double: handles zero", 0, 1, "failed"],
    ["double: doubles", 0.1, 0.1, "passed"],
    ["half: halves", 0.2, 0.2, "passed"],
    ["half: rounds", 0, 1, "failed"],
  ]);
  expect(results.tests[3]).toMatchObject({
    name_format: "text",
    output_format: "text",
    output: expect.stringContaining("printed <b>bold</b>"),
  });
});

test.for([
  ["after_published", "after_published", "later"],
  ["after_due_date", "after_due_date", "later"],
  ["hidden", "hidden", "later"],
  ["concealed", "visible", "never"],
  ["visible", "visible", "at once"],
])("with %s, hidden checks are %s and their inputs show %s", ([choice, visibility, when]) => {
  const { output, tests } = gradescopeResults(RESULT, choice, []);
  expect(tests.map((test) => test.visibility)).toEqual([visibility, "visible", visibility, "visible"]);
  const atOnce = JSON.stringify([output, tests.filter((test) => test.visibility === "visible")]);
  expect(atOnce.includes("SECRET")).toBe(when === "at once");
  expect(tests[0].output.includes("SECRET")).toBe(when !== "never");
});

test("an upload without the file says what to do", () => {
  expect(nothingToGrade("It holds only a.pdf.", "invented.ts")).toMatchObject({
    score: 0,
    output: "Nothing was graded. It holds only a.pdf.\n\nPlease upload invented.ts again.",
    output_format: "text",
  });
});

test.for([false, true])("a student sees a syntax error once, where its check has hidden: %s", (hidden) => {
  const location = { file: "a.ts", line: 2 };
  const notes = [
    { kind: "syntax-error", message: "Missing bracket", location },
    { kind: "syntax-error", message: "Stray comma", location: { file: "a.ts", line: 9 } },
  ];
  const check = failing("parses", { kind: "syntax-error", explanation: "Missing bracket", location }, { hidden });
  const { output, tests } = gradescopeResults(resultOf({ double: [check] }, { notes }), "hidden", []);
  const seen = [output, ...tests.filter(({ visibility }) => visibility === "visible").map((shown) => shown.output)];
  expect(seen.join("\n").match(/Missing bracket/g)).toHaveLength(1);
  expect(output).toContain("a.ts:9: Stray comma");
});
