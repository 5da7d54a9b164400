import { expect, test } from "vitest";
import { refuseClassWithoutWork, refuseFolderOfAnother } from "../../../grader/class/wrong-assignment.js";
import { resultsOf } from "../../support/marks.js";
import { scratchFolder } from "../../support/scratch.js";

test("a folder of results belongs to its assignment", () => {
  const folder = scratchFolder({ "results.json": JSON.stringify(resultsOf([])) });
  expect(() => refuseFolderOfAnother("sums", folder)).not.toThrow();
  expect(() => refuseFolderOfAnother("till", folder)).toThrow("holds the results of sums. Did you mean sums?");
});

test("several students without a usable file, and nobody with one, mean another assignment", () => {
  const without = ["ann", "bob", "cy"].map((id) => ({ student: { id }, reason: "Handed in: till.ts." }));
  const reading = (students) => () => refuseClassWithoutWork(students, { id: "sums", mainFile: "sums.ts" }, "a.zip");
  expect(reading(without)).toThrow(/None of the 3 .* another assignment than sums.*ann: Handed in: till.ts/);
  expect(reading(without.slice(1))).not.toThrow();
  expect(reading([...without, { student: { id: "dee" }, submission: {} }])).not.toThrow();
});
