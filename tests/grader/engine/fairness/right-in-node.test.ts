import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readSubmission } from "../../../../grader/intake/read-submission.js";
import { conceal } from "../../../../grader/model/conceal.js";
import { renderSummary } from "../../../../grader/report/ci/summary.js";
import { renderResult } from "../../../../grader/report/terminal.js";
import { failuresOf, loadTask, scoresOf, toldOf } from "../../../support/own-course.js";
import { scratchFolder } from "../../../support/scratch.js";
import { edited, grade } from "../../../support/submissions.js";

const HALF = "export function half(n: number): number { return n / 2; }";
const twiceAs = (body, top = "") => `${top}\nexport function twice(n: number): number { ${body} }\n${HALF}`;
const TASK = {
  fields: 'parts: [{ id: "twice", points: 12 }, { id: "half", points: 8 }]',
  solution: twiceAs("return n * 2;"),
  spec: `describe("twice", () => test.each([0, 3, 9000, 9000000])("should double %i", (n) => expect(student.twice(n)).toBe(2 * n)));
    describe("half", () => test.each([4, 6])("should halve %i", (n) => expect(student.half(n)).toBe(n / 2)));`,
};
const task = await loadTask(TASK);
const marked = async (files, named = "") => {
  const { folder, ...submission } = await readSubmission(join(scratchFolder(files), named), task);
  return grade(submission, task);
};

describe("full marks and no note:", () => {
  test.for([
    ["a top-level await", twiceAs("return n * TWO;", "const TWO = await Promise.resolve(2);")],
    [
      "one for a timer",
      twiceAs(
        "return n * two;",
        "let two = 0; for await (const n of [1, 1]) two += await new Promise<number>((done) => setTimeout(done, 50, n));",
      ),
    ],
    ["a template that looks like a doc comment", twiceAs("return n * `\n/**\n * `.split('/**').length;")],
    [
      "a debugging line in a long loop",
      twiceAs("for (let at = 0; at < Math.min(n, 9000); at++) console.log('at'.repeat(99), [at]); return n * 2;"),
    ],
    [
      "a caught overflow",
      twiceAs(
        "const dive = (): number => dive() + 1; try { return dive(); } catch (error) { return error instanceof RangeError ? n * 2 : 0; }",
      ),
    ],
    [
      "a recursion as deep as Node allows",
      twiceAs("return n > 9000 ? twice(12000 - 3000) + 2 * (n - 9000) : n === 0 ? 0 : twice(n - 1) + 2;"),
    ],
    ["two names in one export", twiceAs("return n * (ONE + OTHER);", "export const ONE = 1, OTHER = 1;")],
    ["assert", twiceAs("assert(n >= 0); assert.strictEqual(n, n); return n * 2;", 'import assert from "node:assert";')],
    ["an unused import of what the sandbox lacks", twiceAs("return n * 2;", 'import * as zlib from "node:zlib";')],
  ])("%s", async ([, source]) => {
    const { score, notes } = await grade(source, task);
    expect([score, notes]).toEqual([20, []]);
  });

  const JS_HALF = "function half(n) { return n / 2; }";
  test.for([
    [
      "an imported file that awaits",
      {
        "task.ts": twiceAs("return n * FACTOR;", 'import { TWO } from "./two.js"; const FACTOR = TWO;'),
        "two.ts": "export const TWO = await Promise.resolve(2);",
      },
    ],
    ["JavaScript as a module", { "task.js": `export function twice(n) { return n * 2; } export ${JS_HALF}` }],
    [
      "exports.name",
      {
        "task.js": "exports.twice = (n) => n * 2; module.exports.half = function (n) { return exports.twice(n) / 4; };",
      },
    ],
    [
      "module.exports, with a file that it requires",
      {
        "task.cjs": `const plus = require("./plus"); ${JS_HALF} module.exports = { half, twice(n) { return plus(n, n); } };`,
        "plus.js": "module.exports = (a, b) => a + b;",
      },
    ],
    [
      "other names, and a variable that is never declared",
      {
        "task.js": `${JS_HALF} function mine(n) { answer = n * 2; return answer; } module.exports = { twice: mine, half };`,
      },
    ],
  ])("%s", async ([, files]) => {
    for (const named of ["", Object.keys(files)[0]]) {
      const { score, notes } = await marked(files, named);
      expect([score, notes]).toEqual([20, []]);
    }
  });
});

test("a top-level await that fails or never ends costs only what needs it", async () => {
  for (const value of ["Promise.reject(new Error('no'))", "new Promise(() => {})"])
    expect(scoresOf(await grade(twiceAs("return n * TWO;", `const TWO = await ${value};`), task))).toEqual([0, 8]);
});

test("a regular expression does not spread a syntax error", async () => {
  const source = `export function twice(n) {\n  /[+/*'-]/.test("x");\n  return n ? ? 1 : : 2;\n}\n${HALF}\n/** The end. */`;
  expect(scoresOf(await grade(source, task))).toEqual([0, 8]);
});

test("code that is endless in one check still has the full steps in a later one", async () => {
  const source = twiceAs(
    "while (n === 0); let sum = 0; for (let at = 0; at < Math.min(n, 2e5); at++) sum++; return n * 2;",
  );
  expect(scoresOf(await grade(source, task))).toEqual([9, 8]);
});

describe("the mark is not final, and the other part is marked:", () => {
  test.for([
    ["node:zlib", twiceAs("zlib.gzipSync(''); return n * 2;", 'import zlib from "node:zlib";')],
    ["AbortController", twiceAs("try { new AbortController(); } catch {} return n * 2;")],
    [
      "process.memoryUsage",
      twiceAs("return n * factors[0];", "const factors = []; factors.push(process.memoryUsage() && 2);"),
    ],
    [
      "the option start of fs.createReadStream",
      twiceAs("fs.createReadStream('a', { start: 1 }); return n * 2;", 'import fs from "fs";'),
    ],
    ["Stats.mode", twiceAs("return fs.statSync('.').mode ? n * 2 : 0;", 'import fs from "fs";')],
    ["65,534 arguments", twiceAs("return Math.max(...Array(70000).fill(n)) * 2;")],
    ["Blob", twiceAs("const size = new Blob([]).size; return (n * 2 + size;")],
    ["limit on steps", twiceAs("let sum = 0; for (let at = 0; at < n; at++) sum += 2; return sum;")],
  ])("%s", async ([thing, source]) => {
    const result = await grade(source, task);
    expect([result.score, result.parts[0].unsettled, result.parts[1].score]).toEqual([
      null,
      expect.stringContaining(thing),
      8,
    ]);
    expect(renderResult(result, { colour: false })).toMatch(
      /^task: not final\n\n {2}pending twice +\?\/12\n {2}ok {6}half +8\/8/,
    );
    expect(renderSummary(conceal(result))).toMatch(/task: not final[\s\S]*\| half \| 8 \/ 8/);
    expect(JSON.stringify(conceal(result).reason)).not.toContain(thing);
  });
});

test.for([
  [
    "the network",
    twiceAs("http.get(''); return n * 2;", 'import http from "node:http";'),
    "twice uses node:http, which is not available:2",
  ],
  [
    "a package",
    twiceAs("return _.double(n);", 'import _ from "lodash";'),
    "twice uses lodash, which is not available:2",
  ],
  [
    "a name that Node lacks too",
    twiceAs("return util.double(n);", 'import util from "util";'),
    "twice uses util.double, which is not available:2",
  ],
  ["a loop that no input ends", twiceAs("while (n >= 0); return 0;"), "twice never finishes:2"],
])("%s is the student's own mistake", async ([, source, told]) => {
  const result = await grade(source, task);
  expect([result.score, toldOf(result)]).toEqual([8, told]);
});

test("a limit that the teacher has set is part of the task", async () => {
  const strict = await loadTask({ ...TASK, fields: `${TASK.fields}, limits: { steps: 5000000 }` });
  const result = await grade(twiceAs("let sum = 0; for (let at = 0; at < n; at++) sum += 2; return sum;"), strict);
  expect([result.score, failuresOf(result)[0].kind]).toEqual([17, "too-slow"]);
});

test.for([
  "fs.writeFile(path, text, () => {})",
  "fs.promises.writeFile(path, text)",
  "fs.createWriteStream(path).end(text)",
])("a write that is not waited for comes too late: %s", async (write) => {
  const solution = readFileSync("solution/word-count/word-count.ts", "utf8");
  const source = edited(`import fs from "node:fs";\n${solution}`, [
    /writeFileSync\(path, (.*)\);/,
    `const text = $1; ${write};`,
  ]);
  expect(scoresOf(await grade(source, "word-count"))).toEqual([50, 0]);
});

test("code that the sandbox stopped is not also told of a type error, or that it does not recurse", async () => {
  const source = edited(readFileSync("solution/recursion/recursion.ts", "utf8"), [
    /export function reverse.*/,
    "$& new AbortController();",
  ]);
  const result = await grade(source, "recursion");
  expect([new Set(failuresOf(result).map(({ kind }) => kind)), result.notes]).toEqual([
    new Set(["beyond-sandbox"]),
    [],
  ]);
});
