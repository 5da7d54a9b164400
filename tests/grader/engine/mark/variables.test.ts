import { describe, expect, test } from "vitest";
import { courseOf, loadCourse } from "../../../support/javascript-course.js";
import { failuresOf, scoresOf, toldOf } from "../../../support/own-course.js";
import { edited, grade } from "../../../support/submissions.js";

const IMPORT = 'import * as student from "../../solution/task/task.js";\n';
const CODE = `const price = 3;
let count = 1;
count += 3;
const total = (price * count);
const copy = total;
function costOf(n) {
  return n * price;
}
`;
const NAMES = ["copy", "price", "count", "total", "costOf"];
const SPEC = `${IMPORT}
describe.each([["price", 3], ["count", 4], ["total", 12], ["copy", 12]])("%s", (name, value) => {
  test("should have its value", () => expect(student[name]).toBe(value));
});
describe("costOf", () => { test.each([1, 2])("should take %i", (n) => expect(student.costOf(n)).toBe(3 * n)); });`;

describe.each([
  ["task.ts", `${CODE.replace("(n)", "(n: number)")}export { ${NAMES.join(", ")} };\n`],
  ["task.js", `${CODE}module.exports = { ${NAMES.join(", ")} };\n`],
])("variables as parts of %s", (file, solution) => {
  let loading: unknown;
  const parts = JSON.stringify(NAMES.map((id) => ({ id, points: 10 })));
  const load = () =>
    (loading ??= loadCourse(courseOf(`parts: ${parts}`, SPEC, { [`solution/task/${file}`]: solution })));
  const graded = (...edits) => grade(edited(solution, ...edits), load());

  test("each is checked with the value that it ends up with", async () => {
    expect((await graded(["count = 1", "count = 0"], ["+= 3", "+= 4"])).score).toBe(50);
  });

  test("the starter has their names and not their values", async () => {
    const { text } = (await load()).files[file];
    expect(text).toMatch(/const total = undefined!? \/\* TODO: put the value here. \*\/;/);
    expect(text).not.toMatch(/\d/);
    const result = await grade(text, load());
    expect([result.score, toldOf(result), result.notes]).toEqual([0, "copy is not written yet:4", []]);
  });

  test("a wrong one costs once", async () => {
    const result = await graded(["price = 3", 'price = "three"']);
    expect(scoresOf(result)).toEqual([10, 0, 10, 10, 10]);
    expect(failuresOf(result)[0].location).toEqual({ file, line: 1 });
  });

  test.for([
    ["const price = 3;", "", "price is missing"],
    [/price/g, "prise", "price is missing, but prise is there:1"],
    ["price = 3", "price = three", "price crashed:1"],
  ])("%s as %s is explained, and the others keep their marks", async ([from, to, told]) => {
    const result = await graded([from, to]);
    expect([toldOf(result), scoresOf(result).toSpliced(1, 1)]).toEqual([told, [10, 10, 10, 10]]);
  });
});

test("right variables keep their marks beside a function that always does the same", async () => {
  const solution = "export const sides = 4;\nexport const area = (n: number) => n * n;\n";
  const spec = `${IMPORT}describe("area", () => {
    test("should count the sides", () => expect(student.sides).toBe(4));
    test.each([0, 3, 5])("should square %i", (n) => expect(student.area(n)).toBe(n * n));
  });`;
  const course = courseOf('parts: [{ id: "area", points: 40 }]', spec, { "solution/task/task.ts": solution });
  const result = await grade(solution.replace("n * n", "0"), loadCourse(course));
  expect([result.score, result.parts[0].checks.map(({ passed }) => passed)]).toEqual([10, [true, false, false, false]]);
});

test("a spec may read every variable at its top, although one needs an unwritten function", async () => {
  const solution = "export const side = 4;\nexport const area = (n) => n * n;\nexport const floor = area(side);\n";
  const spec = `${IMPORT}const { side, area, floor } = student;
    describe("side", () => { test("should be 4", () => expect(side).toBe(4)); });
    describe("area", () => { test.each([3, 5])("should square %i", (n) => expect(area(n)).toBe(n * n)); });
    describe("floor", () => { test("should be 16", () => expect(floor).toBe(16)); });`;
  const parts = JSON.stringify(["side", "area", "floor"].map((id) => ({ id, points: 10 })));
  const course = courseOf(`parts: ${parts}`, spec, { "solution/task/task.js": solution });
  const unwritten = solution.replace("n * n", '{ throw new Error("Not written yet"); }');
  expect(scoresOf(await grade(unwritten, loadCourse(course)))).toEqual([10, 0, 10]);
});

test("a script's exports can be checked, even if the student forgets to export them", async () => {
  const solution = 'export const total = 3 * 4;\nconsole.log("Total:", total);\n';
  const spec = `${IMPORT}describe("bill", () => { test("should add up", () => expect(student.total).toBe(12)); });`;
  const parts = 'parts: [{ id: "bill", points: 10, script: true }]';
  const assignment = await loadCourse(courseOf(parts, spec, { "solution/task/task.js": solution }));
  const sources = [
    solution,
    solution.replace("export ", ""),
    solution.replace("*", "+"),
    assignment.files["task.js"].text,
  ];
  const results = await Promise.all(sources.map((source) => grade(source, assignment)));
  expect(results.map(({ score }) => score)).toEqual([10, 10, 0, 0]);
  expect(results[0].notes).toEqual([]);
});

test("a wrong variable costs once in a script that reads input too", async () => {
  const solution = `const price = 3;
    const total = price * 4;
    const name = require("prompt-sync")()("Name? ");
    console.log(name.trim(), total);
    module.exports = { price, total, name };`;
  const spec = `${IMPORT}describe.each([["price", 3], ["total", 12]])("%s", (name, value) => {
    test("should have its value", () => expect(student[name]).toBe(value));
  });`;
  const parts = 'parts: [{ id: "price", points: 10 }, { id: "total", points: 10 }]';
  const course = courseOf(parts, spec, { "solution/task/task.js": solution });
  expect(scoresOf(await grade(solution.replace("3", "5"), loadCourse(course)))).toEqual([0, 10]);
});
