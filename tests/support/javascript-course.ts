import { loadAssignment } from "../../grader/engine/load-assignment.js";
import { scratchFolder } from "./scratch.js";

const FUNCTIONS = `function double(n) {
  return n * 2;
}

const total = (list) => {
  let sum = 0;
  for (const n of list) sum += double(n);
  return round(sum);
};
`;

const MAIN = 'console.log("Total:", total([1, 2.2]));\n';

/** The same task in both kinds of module. */
export const SYSTEMS = {
  CommonJS: {
    solution: `const { round } = require("./lib/maths");\n\n${FUNCTIONS}\nmodule.exports = { double, total };\n`,
    maths: "exports.round = (n) => Math.round(n);\n",
    main: `const { total } = require("./task");\nif (require.main === module) ${MAIN}`,
    ownTests:
      'const assert = require("node:assert");\nconst { test } = require("node:test");\nconst { double, total } = require("./task");\n',
  },
  "ES modules": {
    solution: `import { round } from "./lib/maths.js";\n\n${FUNCTIONS}\nexport { double, total };\n`,
    maths: "export const round = (n) => Math.round(n);\n",
    main: `import { total } from "./task.js";\n${MAIN}`,
    ownTests:
      'import assert from "node:assert";\nimport { test } from "node:test";\nimport { double, total } from "./task.js";\n',
  },
};

/** A course with the assignment "task", whose parts and specs are given as source. */
export function courseOf(fields, spec, files) {
  return {
    "package.json": '{ "type": "module" }',
    "assignments/task/assignment.ts": `export default { title: "Task", ${fields} };`,
    "assignments/task/handout.md": "# Task\n",
    "tests/task/public.spec.ts": `import { describe, expect, test } from "vitest";\n${spec}`,
    ...files,
  };
}

export const loadCourse = (files) => loadAssignment("task", { from: scratchFolder(files) });

export function totalsCourse({ solution, maths, main }, more = "") {
  return courseOf(
    `provided: ["lib/maths.js", "main.js"], program: "main.js", ${more}
    parts: [{ id: "double", points: 40 }, { id: "total", points: 40 }],
    requiredHelpers: { entry: "total", points: 20, helpers: { double: "" } }`,
    `import { double, total } from "../../solution/task/task.js";
    describe("double", () => {
      test("should double 3", () => expect(double(3)).toBe(6));
      test("should double 2", () => expect(double(2)).toBe(4));
    });
    describe("total", () => {
      test("should add", () => expect(total([1, 5])).toBe(12));
      test("should round", () => expect(total([3.1])).toBe(6));
    });`,
    { "solution/task/task.js": solution, "assignments/task/lib/maths.js": maths, "assignments/task/main.js": main },
  );
}
