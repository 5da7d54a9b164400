import { describe, expect, test } from "vitest";
import { drafted } from "../../../../support/existing-exercise.js";

const ANSWER = `export const SIZE = 3;
export class Bad extends Error {}
export function make() { return [SIZE]; }
export function grow(list) { return [...list, 1]; }
`;
const draft = (tests) =>
  drafted({ "answer.js": ANSWER, "a.test.js": `import { SIZE, Bad, make, grow } from "./answer";\n${tests}` });
const idsIn = ({ parts }) => parts.map(({ id }) => id);

describe("the parts", () => {
  test("share 100 points in whole numbers, and flat tests get a describe", () => {
    const { parts, spec } = draft('it("a", () => SIZE);\nit("b", () => make(SIZE));\nit("c", () => grow(make()));');
    expect(parts.map(({ id, points }) => `${id} ${points}`)).toEqual(["SIZE 34", "make 33", "grow 33"]);
    expect(spec).toContain('describe("grow", () => {\n  it("c", () => grow(make()));\n});');
  });

  test("follow a title before the order of use", () => {
    const { parts, spec } = draft(`describe("lists", () => {
      describe("grow()", () => { it("a", () => grow([])); });
      describe("Task 2: make", () => { it("b", () => grow(make())); it("c", () => make()); });
    });`);
    expect(parts).toMatchObject([
      { id: "grow", describes: [] },
      { id: "make", describes: ["Task 2: make"] },
    ]);
    expect(spec).toContain('describe("grow", ');
  });

  test("are not all claimed by an outer describe that has the name of one", () => {
    const made = draft('describe("make", () => { it("a", () => make()); it("b", () => grow([])); });');
    expect(idsIn(made)).toEqual(["make", "grow"]);
    expect(made.spec).toContain('describe("make and the rest"');
  });

  test("are found through helpers and hooks, and not in what is expected", () => {
    const made = draft(`const twice = (list) => grow(grow(list));
      describe("d", () => { let list; beforeEach(() => { list = make(); }); it("a", () => expect(list).toEqual([SIZE])); });
      it("b", () => expect(() => twice(1)).toThrow(Bad));`);
    expect(idsIn(made)).toEqual(["make", "grow"]);
  });

  test("take the tests' name for a function that has none", () => {
    const files = {
      "answer.js": "module.exports = (n) => n;",
      "a.test.js": 'const same = require("./answer"); it("a", () => same(1));',
    };
    expect(idsIn(drafted(files))).toEqual(["same"]);
  });

  test.for([
    ["export default { a, b };", 'import all from "./answer"; const { a, b } = all;'],
    ["module.exports = [b, a];", 'const [b, a] = require("./answer");'],
  ])("are each name in %s", ([exporting, importing]) => {
    const made = drafted({
      "answer.js": `const a = () => 1;\nconst b = () => 2;\n${exporting}`,
      "a.test.js": `${importing} it("x", () => a()); it("y", () => b());`,
    });
    expect(idsIn(made)).toEqual(["a", "b"]);
  });

  test("include what the file prints, beside its variables", () => {
    const { parts } = drafted({
      "answer.js": "const n = 2;\nconsole.log(n);",
      "a.test.js": 'it("x", () => n); it("y", () => { jest.spyOn(console, "log"); require("./answer"); });',
    });
    expect(parts).toMatchObject([
      { id: "n", isScript: false },
      { id: "output", isScript: true },
    ]);
  });

  test("cannot be found among exports that a function makes", () => {
    const files = { "answer.js": "(() => { exports.f = 1; })();", "a.test.js": 'const { f } = require("./answer");' };
    expect(() => drafted(files)).toThrow("a.test.js:1: the tests import from the solution, but");
  });

  test("leave no untested function in the starter", () => {
    expect(draft('it("a", () => make());').files["assignments/task/starter/task.js"]).not.toContain("...list");
  });
});

describe("the files", () => {
  test("go where the course needs them, with imports that lead there", () => {
    const { files } = drafted({
      "old/.meta/answer.js":
        'const { k } = require("./secret");\nconst { r } = require("../../lib/rates");\nexports.f = () => k * r;',
      "old/.meta/secret.js": "exports.k = 2;",
      "lib/rates.js": "exports.r = 3;",
      "old/start.js": 'const { r } = require("../lib/rates");\nexports.f = () => {};',
      "old/a.test.js":
        'const { f } = require("./start");\nconst rows = require("../data/rows");\nit("a", () => f(rows));',
      "old/hidden.test.js": 'const { f } = require("./start");\nit("b", () => f());',
      "data/rows.js": "module.exports = [1];",
      "old/README.md": "# Rates\r\n\r\nMultiply.\r\n",
    });
    expect(Object.keys(files).sort()).toEqual([
      "assignments/task/assignment.ts",
      "assignments/task/handout.md",
      "assignments/task/lib/rates.js",
      "assignments/task/starter/task.js",
      "solution/task/secret.js",
      "solution/task/task.js",
      "tests/task/hidden.spec.ts",
      "tests/task/public.spec.ts",
      "tests/task/rows.ts",
    ]);
    expect(files["solution/task/task.js"]).toContain('require("./lib/rates.js")');
    expect(files["tests/task/public.spec.ts"]).toContain('import rows from "./rows.js";');
    expect(files["assignments/task/assignment.ts"]).toContain('title: "Rates",\n  provided: ["lib/rates.js"],');
    expect(files["assignments/task/handout.md"]).toMatch(/^# Rates\n\nMultiply\.\n.*<!-- marks -->/s);
  });

  test("cannot have the name of the student's file", () => {
    const files = {
      "answer.js": 'const { k } = require("./lib/task");\nexports.f = () => k;',
      "lib/task.js": "exports.k = 1;",
      "a.test.js": 'const { f } = require("./answer"); it("a", () => f());',
    };
    expect(() => drafted(files)).toThrow("Choose another id");
  });

  test("take an import of the student's copy for one of the solution", () => {
    const { files, spec } = drafted({
      "answer.js": "exports.f = () => 1;",
      "mine.js": "exports.f = () => {};",
      "a.test.js": 'const { f } = require("./mine"); it("a", () => f());',
    });
    expect(spec).toContain('from "../../solution/task/task.js"');
    expect(Object.keys(files).join()).not.toContain("mine");
  });

  test.for([
    `\`\${__dirname}/answer\``,
    'path.join(__dirname, "..", "test", "../answer.js")',
    'process.env.FILE || "./answer"',
    'process.env.DONE ? "./nowhere" : "./answer"',
  ])("follow require(%s)", (path) => {
    const where = path.includes("join") ? "test/a.test.js" : "a.test.js";
    const { spec } = drafted({
      "answer.js": "exports.f = () => 1;",
      [where]: `const path = require("path");\nconst { f } = require(${path});\nit("a", () => f());`,
    });
    expect(spec).toContain('import { f } from "../../solution/task/task.js";');
  });

  test("have our stub where the starter's function only throws, and the solution's does not", () => {
    const { files } = drafted({
      "answer.js": 'export function no() { throw new Error("no"); }\nexport function f() { return 1; }',
      "start.js": 'export function no() { throw new Error("no"); }\nexport function f() { throw "Write me"; }',
      "a.test.js": 'import { f } from "./start"; it("a", () => f());',
    });
    expect(files["assignments/task/starter/task.js"]).toMatch(/Error\("no"\).*Error\("Not written yet"\)/s);
  });

  test("part the tests from the code, where one file holds both", () => {
    const { files, spec } = drafted(
      {
        "answer.js": "function f() { return 1; }",
        "start.js": 'function f() {}\n// Tests\nconst ONE = 1;\ntest("a", () => expect(f()).toBe(ONE));',
      },
      { tests: ["start.js"] },
    );
    expect(files["assignments/task/starter/task.js"]).toBe("function f() {}\n\nmodule.exports = { f };\n");
    expect(spec).toMatch(/import \{ f \} from .*const ONE = 1;\ntest\(/s);
  });
});
