import { expect, test } from "vitest";
import { gapsIn } from "../../../../grader/verify/native/gaps.js";
import { runNatively } from "../../../../grader/verify/native/run.js";
import { HIDDEN, loadFares, SOLUTION } from "../../../support/verify-course.js";

const WITH_GAPS = `export function fare(age: number): number {
  if (age < 0) {
    throw new Error("Not born");
  }
  if (age < 200) age += 0;
  /* v8 ignore next -- @preserve */
  if (age > 300) return 0;
  return age < 18 ? 35 : age > 150 ? 0 : 70;
}
export function run(): void {}
export function spare(age: number): number {
  return age > 1 ? 1 : 2;
}
`;

test("gives each test's verdict and each gap once, whatever the files' encoding and the packages imported", async () => {
  const run = await runNatively(
    await loadFares({
      [SOLUTION]: Buffer.from(`\ufeff${WITH_GAPS}`, "utf16le"),
      [HIDDEN]: ['describe("fare"', 'import { name } from "invented";\ndescribe(name'],
      "node_modules/invented/package.json": '{ "type": "module", "exports": "./index.js" }',
      "node_modules/invented/index.js": 'export const name = "fare";',
    }),
  );
  expect(run.broken).toEqual([]);
  expect(run.tests.map(({ suites, failure }) => `${suites} ${failure ? "fails" : "passes"}`).sort()).toEqual([
    "fare passes",
    "fare passes",
    "run,price fails",
  ]);
  expect(gapsIn(run.coverage[SOLUTION]).map(({ line, what }) => `${line} ${what}`)).toEqual([
    "3 reaches this line",
    "5 makes this condition false",
    "8 takes this branch",
    "11 calls this function",
  ]);
});
