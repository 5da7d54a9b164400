import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inSandbox } from "../../../support/in-sandbox.js";
import { loadTask, scoresOf } from "../../../support/own-course.js";
import { scratchFolder, writeFiles } from "../../../support/scratch.js";
import { grade } from "../../../support/submissions.js";

/** The main file, and `other.js`. They have no types, so that Node can run them as they are. */
const PROGRAMS = {
  "an import comes before the lines above it": [
    'console.log("main", a); import { a } from "./other.js";',
    'console.log("other"); export const a = 1;',
  ],
  "so does one that names nothing": ['console.log("main"); import "./other.js";', 'console.log("other");'],
  "an imported variable follows its changes": [
    'import { count, add } from "./other.js"; import * as all from "./other.js"; add(); console.log(count, all.count, { count });',
    "export let count = 0; export function add() { count++; }",
  ],
  "an import cannot be assigned to": [
    'import { count } from "./other.js"; try { count = 5; } catch (error) { console.log(error.name); } console.log(count);',
    "export let count = 0;",
  ],
  "a function is there before its file has run": [
    'import { early } from "./other.js"; export function twice(n) { return 2 * n; } console.log(early);',
    'import { twice } from "./tip-split.js"; export const early = twice(4);',
  ],
  "every form of export": [
    'import made, { a, b, c, d, path, EOL } from "./other.js"; console.log(made(), a, b, c, d, path.sep, JSON.stringify(EOL));',
    `export const a = 1, b = 2, [c] = [3]; const own = 4; export { own as d }; export * as path from "node:path";
     export * from "node:os"; export default function () { return "made"; }`,
  ],
  "an await at the top of an imported file": [
    'import { late } from "./other.js"; console.log(late);',
    "export const late = await new Promise((resolve) => setTimeout(resolve, 5, 7));",
  ],
  "an import when it is needed": [
    'console.log("first"); const { default: late } = await import("./other.js"); console.log(late);',
    'console.log("other"); export default (await 1) + 1;',
  ],
  "text that looks like code": [
    "console.log(JSON.stringify(`var _a = require(b);\u200b\nexport const c = 1, d = 2; import.meta`));",
    "",
  ],
  "names that the sandbox uses too": [
    'import { a } from "./other.js"; const [Object, require, exports, module] = [1, 2, 3, 4]; export { a as b }; console.log(a, Object, require, exports, module);',
    "export const a = 0;",
  ],
};

test.for(Object.entries(PROGRAMS))("as in Node: %s", ([, [main, other]]) => {
  const folder = scratchFolder();
  writeFiles(folder, { "package.json": '{ "type": "module" }', "tip-split.js": main, "other.js": other });
  const output = execFileSync(process.execPath, [join(folder, "tip-split.js")], { encoding: "utf8", env: {} });
  expect(inSandbox(main, { "other.ts": other })).toEqual({ output });
});

test("an import that only types need runs nothing", () => {
  const main = 'import { Shape } from "./other.js"; const one: Shape = 1; console.log(one);';
  expect(inSandbox(main, { "other.ts": 'console.log("other"); export type Shape = number;' }).output).toBe("1\n");
});

test("a solution that awaits at its top level can stand in for a wrong helper", async () => {
  const solution = (factor) => `const factor = await Promise.resolve(${factor});
    export function scale(n: number): number { return factor * n; }
    export function next(n: number): number { return scale(n) + 1; }`;
  const task = await loadTask({
    fields: 'parts: [{ id: "scale", points: 10 }, { id: "next", points: 10 }]',
    solution: solution(2),
    spec: `describe("scale", () => test.each([1, 2])("should scale %i", (n) => expect(student.scale(n)).toBe(2 * n)));
      describe("next", () => test.each([1, 2])("should follow %i", (n) => expect(student.next(n)).toBe(2 * n + 1)));`,
  });
  expect(scoresOf(await grade(solution(5), task))).toEqual([0, 10]);
});
