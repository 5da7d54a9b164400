import { describe, expect, test } from "vitest";
import { courseOf, loadCourse, SYSTEMS, totalsCourse } from "../../support/javascript-course.js";
import { failuresOf, scoresOf, toldOf } from "../../support/own-course.js";
import { edited, grade } from "../../support/submissions.js";

describe.each(Object.entries(SYSTEMS))("%s", (_, system) => {
  let loading: unknown;
  const load = () => (loading ??= loadCourse(totalsCourse(system)));
  const graded = (...edits) => grade(edited(system.solution, ...edits), load());

  test("right work earns everything, with no word of types", async () => {
    const result = await graded(["let sum = 0;", 'let sum = "";\n  sum = 0;']);
    expect([scoresOf(result), result.notes]).toEqual([[40, 40, 20], []]);
  });

  test("the starter keeps imports and exports, and earns nothing", async () => {
    const { text } = (await load()).files["task.js"];
    expect(text).not.toMatch(/sum|\* 2/);
    expect(text.match(/.+/g)).toEqual(expect.arrayContaining(system.solution.match(/.*(maths|export).*/g)));
    const result = await grade(text, load());
    expect([result.score, toldOf(result), result.notes]).toEqual([0, "double is not written yet:5", []]);
  });

  test("a wrong helper costs once, and is found in the file of its real name", async () => {
    const result = await graded(["n * 2", "n + 2"]);
    expect(scoresOf(result)).toEqual([20, 40, 20]);
    expect(failuresOf(result)[0].location).toEqual({ file: "task.js", line: 4 });
  });

  test("a required helper has to be used", async () => {
    expect(scoresOf(await graded(["double(n);", "n * 2;"]))).toEqual([40, 40, 0]);
  });

  test("a slip is forgiven", async () => {
    expect(scoresOf(await graded(["round(sum)", "round(sum"])).slice(0, 2)).toEqual([40, 30]);
  });

  test.for(["def double(n):", "function double(n) { ] ] ] ) ) ) @"])("%s is no fault in TypeScript", async (line) => {
    const result = await graded([/function double[^}]*\}/, line]);
    expect(scoresOf(result)[1]).toBe(40);
    expect(JSON.stringify(result)).not.toMatch(/TypeScript|\.ts\b/);
  });

  test("a crash names what is not a function", async () => {
    const [{ explanation }] = failuresOf(await graded(["sum += double(n)", "sum.push(double(n))"]));
    expect(explanation).toContain("TypeError: sum.push is not a function");
  });

  test("what Node would refuse or miss costs nothing, and gets a note", async () => {
    const result = await graded(["double(n) {", "double(n: number) {"], ["{ double, total }", "{ total }"]);
    expect([result.score, ...result.notes.map(({ message }) => message)]).toEqual([
      100,
      expect.stringMatching(
        system === SYSTEMS.CommonJS ? /^double is not in module.exports/ : /^double is not exported/,
      ),
      expect.stringContaining("JavaScript has no place for number here"),
    ]);
  });

  test("the student's own tests are JavaScript too", async () => {
    const tests = `${system.ownTests}test("doubles", () => assert.equal(double(3), 6));\n`;
    const all = `${tests}test("adds", () => assert.equal(total([1, 5.1, 0.2]), 13));\ntest("none", () => assert.equal(total([]), 0));\n`;
    const course = { ...totalsCourse(system, "ownTests: { points: 10 },"), "solution/task/task.test.js": all };
    const assignment = await loadCourse(course);
    expect(assignment.files["task.test.js"].text).toBe(`${system.ownTests}\n// TODO: write your tests here.\n`);
    const markFor = async (text) =>
      scoresOf(await grade(`${system.solution}// file: task.test.js\n${text}`, assignment))[3];
    expect(await markFor(all)).toBe(10);
    expect(await markFor(tests)).toSatisfy((mark) => mark > 0 && mark < 10);
  });
});

const CALLS = `describe("f", () => { test.each([1, 2])("should take %i", (n) => expect(f(n)).toBe(n + 41)); });`;
const NAMED = `import { f } from "../../solution/task/task.js";\n${CALLS}`;
const WHOLE = `import f from "../../solution/task/task.js";\n${CALLS}`;
const OBJECT = `import task from "../../solution/task/task.js";\nconst { f } = task;\n${CALLS}`;
const REQUIRED = `const f = require("../../solution/task/task");\n${CALLS}`;
const BUILT = `import f from "../../solution/task/task.js";\n${CALLS.replace("f(n)", "new f(n).next()")}`;
const PARTS = 'parts: [{ id: "f", points: 10 }]';

test.for([
  ["exports.f = function (n) { return n + 41; };", NAMED],
  ["module.exports.f = (n) => n + 41;", OBJECT],
  ["module.exports = { f(n) { return n + 41; } };", NAMED],
  ["const g = function (n) { return n + 41; };\nmodule.exports = { f: g };", NAMED],
  ["const all = { f: (n) => n + 41 };\nmodule.exports = all;", OBJECT],
  ["const all = {};\nall.f = (n) => n + 41;\nmodule.exports = all;", NAMED],
  ["module.exports = function (n) { return n + 41; };", WHOLE],
  ["exports = module.exports = function f(n) { return n + 41; };", REQUIRED],
  ["function f(n) { return n + 41; }\ntry { module.exports = f; } catch { module.exports = null; }", WHOLE],
  ['const f = (n) => n + 41;\nif (typeof module !== "undefined") module.exports = { f };', NAMED],
  ["module.exports = class { constructor(n) { this.n = n; } next() { return this.n + 41; } };", BUILT],
  [
    "function f(n) { this.n = n; }\nf.prototype.next = function () { return this.n + 41; };\nmodule.exports = f;",
    BUILT,
  ],
  ["function f(n) { sum = n + 41; var package = 01; return sum * package; }\nmodule.exports = f;", WHOLE],
  ["export default function (n) { return n + 41; }", WHOLE],
  ["const f = (n) => n + 41;\nexport default f;", WHOLE],
])("%s is a solution, whose starter gives nothing away", async ([solution, spec]) => {
  const assignment = await loadCourse(courseOf(PARTS, spec, { "solution/task/task.js": solution }));
  const { text } = assignment.files["task.js"];
  const [right, starter] = [await grade(solution, assignment), await grade(text, assignment)];
  expect([scoresOf(right), right.notes]).toEqual([[10], []]);
  expect(text).not.toContain("41");
  expect([starter.score, failuresOf(starter)[0].kind, starter.notes]).toEqual([0, "not-written", []]);
});

test("code is strict only where it is in Node", async () => {
  const solution = "exports.f = (n) => n + 41;";
  const assignment = await loadCourse(courseOf(PARTS, NAMED, { "solution/task/task.js": solution }));
  const markFor = async (source) => (await grade(source, assignment, { marksOnly: true })).score;
  const body = "function f(n) { return (sum = n + 41); }\n";
  expect(await markFor(`${body}module.exports = { f };`)).toBe(10);
  expect(await markFor("f = (n) => n + 41;\nmodule.exports = { f };")).toBe(10);
  expect(await markFor(`"use strict";\n${body}module.exports = { f };`)).toBeLessThan(10);
  expect(await markFor(`${body}export { f };`)).toBeLessThan(10);
});

test("a data file of JSON can be required", async () => {
  const solution = 'const { step } = require("./steps.json");\nexports.f = (n) => n + step;';
  const files = { "solution/task/task.js": solution, "assignments/task/steps.json": '{ "step": 41 }' };
  expect((await grade(solution, loadCourse(courseOf(`${PARTS}, data: ["steps.json"]`, NAMED, files)))).score).toBe(10);
});

test.for([".mjs", ".cjs"])("a solution may end in %s", async (ending) => {
  const solution = `${ending === ".mjs" ? "export const f" : "exports.f"} = (n) => n + 41;`;
  const spec = NAMED.replace("task.js", `task${ending}`);
  const assignment = await loadCourse(courseOf(PARTS, spec, { [`solution/task/task${ending}`]: solution }));
  expect([assignment.mainFile, (await grade(solution, assignment)).score]).toEqual([`task${ending}`, 10]);
});

test.for([
  ['parts: [{ id: "g", points: 1 }]', "task.js has no g in module.exports"],
  ['parts: [{ id: "f", points: 1, approach: { cost: 1, noAny: true } }]', "has no types to mark"],
  ['parts: [{ id: "f", points: 1 }, { id: "g", points: 1, file: "g.ts" }]', "task.js is JavaScript, and g.ts is not"],
  [`${PARTS}, provided: ["../secret.js"]`, "use the path of a .ts or .js file"],
  [`${PARTS}, provided: ["lib/task.js"]`, "lib/task.js cannot be provided"],
])("%s is refused", async ([fields, message]) => {
  const course = courseOf(fields, NAMED, { "solution/task/task.js": "exports.f = (n) => n + 41;" });
  await expect(loadCourse(course)).rejects.toThrow(message);
});

test.for([".js", ".ts"])("no task%s is needed, and provided files may share a name across folders", async (ending) => {
  const solution =
    'import { step } from "./lib/steps.js";\nimport { one } from "./numbers.js";\nexport const f = (n) => n + step + one;';
  const provided = {
    [`lib/steps${ending}`]: 'export { forty as step } from "./numbers.js";',
    [`lib/numbers${ending}`]: "export const forty = 40;",
    [`numbers${ending}`]: "export const one = 1;",
  };
  const fields = `provided: ${JSON.stringify(Object.keys(provided))}, parts: [{ id: "f", points: 10, file: "adding${ending}" }]`;
  const assignment = await loadCourse(
    courseOf(fields, NAMED.replace("task.js", "adding.js"), {
      [`solution/task/adding${ending}`]: solution,
      ...Object.fromEntries(Object.entries(provided).map(([path, text]) => [`assignments/task/${path}`, text])),
    }),
  );
  expect(Object.keys(assignment.files)).toEqual([`adding${ending}`, ...Object.keys(provided)]);
  expect((await grade(solution, assignment)).score).toBe(10);
});
