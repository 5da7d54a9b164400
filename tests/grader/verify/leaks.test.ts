import { transformSync } from "esbuild";
import { gzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { handoutFiles } from "../../../grader/targets/handout/files.js";
import { leaksIn } from "../../../grader/verify/leaks.js";
import { courseOf, loadCourse } from "../../support/javascript-course.js";
import { FARES, HIDDEN, loadFares, PUBLIC, SOLUTION } from "../../support/verify-course.js";

const source = FARES[SOLUTION];
const map = JSON.stringify({ sourcesContent: [source] });

async function leaksOfHandout(edits, options = {}) {
  const assignment = await loadFares(edits);
  const leaks = leaksIn(await handoutFiles("fares", { from: assignment.course, ...options }), assignment);
  return leaks.map((leak) => [leak.file, leak.source]);
}

test.for([
  ["as it is", source],
  ["as one body, laid out anew", "if (age<18) return 35\nreturn 70"],
  ["compiled", transformSync(source, { loader: "ts", minifyWhitespace: true }).code],
  ["in a source map", map],
  ["in an inline source map", `//# sourceMappingURL=data:application/json;base64,${btoa(map)}`],
  ["in a zip", zipSync({ "a.ts": Buffer.from(source) })],
  ["in a gzip", gzipSync(Buffer.from(source))],
])("finds the solution %s", async ([, content]) => {
  expect(leaksIn(new Map([["x", content]]), await loadFares())).toMatchObject([
    { file: "x", source: SOLUTION, kind: "solution" },
  ]);
});

test("finds nothing in a sound handout, nor in a sample of the solution's messages", async () => {
  expect(await leaksOfHandout({})).toEqual([]);
  expect(leaksIn(new Map([["README.md", "Please pay 70."]]), await loadFares())).toEqual([]);
});

test("lets the task list the fixed values that the solution lists", async () => {
  const zones = [..."abcdefghijklmnopqrst"].map((letter) => `zone-${letter}`);
  const body = `const zones = ${JSON.stringify(zones)};`;
  const assignment = await loadFares({ [SOLUTION]: ["  if (age", `  ${body}\n  if (age`] });
  expect(leaksIn(new Map([["README.md", zones.join(", ")]]), assignment)).toEqual([]);
  expect(leaksIn(new Map([["README.md", body]]), assignment)).toHaveLength(1);
});

const PRICES = "prices.filter((price) => price > 3).reduce((sum, price) => sum + price, 0)";
const TABLE = "for (let row = 1; row <= 9; row++) console.log(row, row * 2);";
const BODY = "if (n < 1) return 0;\nreturn n + sumTo(n - 1);";

test.for([
  ["a CommonJS function", '{ id: "sumTo", points: 1 }', `module.exports = function sumTo(n) { ${BODY} };`, BODY],
  ["a variable", '{ id: "dear", points: 1 }', `export const prices = [2, 5];\nexport const dear = ${PRICES};`, PRICES],
  ["a script", '{ id: "table", points: 1, script: true }', TABLE, TABLE],
])("finds the answer for %s in JavaScript", async ([, part, solution, answer]) => {
  const assignment = await loadCourse(courseOf(`parts: [${part}]`, "", { "solution/task/task.js": solution }));
  expect(leaksIn(new Map([["task.js", assignment.files["task.js"].text]]), assignment)).toEqual([]);
  expect(leaksIn(new Map([["README.md", `Write: ${answer}`]]), assignment)).toMatchObject([
    { source: "solution/task/task.js" },
  ]);
});

test("finds a hidden spec in a handout that has all checks", async () => {
  expect(await leaksOfHandout({}, { allChecks: true })).toEqual([[".gradekit/checks.cjs", HIDDEN]]);
});

test("finds a model of the solution in a public spec", async () => {
  const model = "export function model(age) { if (age < 18) { return 35; } return 70; }\ndescribe(";
  expect(await leaksOfHandout({ [PUBLIC]: ["describe(", model] })).toEqual([[".gradekit/checks.cjs", SOLUTION]]);
});

test("finds the code in a comment that the starter keeps", async () => {
  const leaks = await leaksOfHandout({ [SOLUTION]: ["ticket.", "ticket: if (age < 18) return 35; return 70;"] });
  expect(leaks).toContainEqual(["fares.ts", SOLUTION]);
});
