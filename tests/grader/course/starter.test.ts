import { describe, expect, test } from "vitest";
import { outline } from "../../../grader/course/outline.js";
import { cutScript, cutStarter, stubUnmarked } from "../../../grader/course/starter.js";

const cut = (source) => cutStarter(source, outline(source, "a.ts"), ["f", "Box"]);

/** Writes out each `STUB` as the body of a stub, at the indent of its line. */
function stubbed(text) {
  const lines = ["// TODO: replace the next line with your own code.", 'throw new Error("Not written yet");'];
  const body = (indent) => `{\n${lines.map((line) => `${indent}  ${line}\n`).join("")}${indent}}`;
  return text.replace(/^( *)(.*)STUB/gm, (_, indent, start) => `${indent}${start}${body(indent)}`);
}

const CASES = {
  "a function, with its doc comment": [
    "/** Doubles. */\nexport function f(n: number): number {\n  // secret\n  return n * 2;\n}\n",
    "/** Doubles. */\nexport function f(n: number): number STUB\n",
  ],
  "an async generic function with a default": [
    "export async function f<T>(list: T[] = []): Promise<T> { return list[0]; }\n",
    "export async function f<T>(list: T[] = []): Promise<T> STUB\n",
  ],
  "an object with a method": [
    "export const f = {\n  size: 2,\n  twice(n) { return 2 * n; },\n};\n",
    "export const f = {\n  size: undefined! /* TODO: put the value here. */,\n  twice(n) STUB,\n};\n",
  ],
  "a function expression": ["export const f = function (n) { return n; };\n", "export const f = function (n) STUB;\n"],
  "an arrow with a block": ["export const f = (n) => { return n; };\n", "export const f = (n) => STUB;\n"],
  "an arrow with an expression": ["export const f = (n) => n * 2;\n", "export const f = (n) => STUB;\n"],
  "an arrow with brackets": ["export const f = (n) => ({ n });\n", "export const f = (n) => STUB;\n"],
  "an arrow over two lines": ["export const f = (n) =>\n  n * 2;\n", "export const f = (n) => STUB;\n"],
  "private helpers and constants, with their comments": [
    "// The trick.\nconst TWO = 2; // secret\n\nexport const f = () => g();\n\n/** Secret. */\nfunction g() {}\n",
    "export const f = () => STUB;\n",
  ],
  "imports, types, and exports that are not graded": [
    'import { a } from "./a.js";\ntype N = number;\nexport const MOST = 3;\nexport function g() { return a; }\n',
    'import { a } from "./a.js";\ntype N = number;\nexport const MOST = 3;\nexport function g() { return a; }\n',
  ],
  "a class": [
    `export class Box {
  /** Secret. */
  private items = [1];
  #count = 0; // secret

  label = "box";
  static { Box.make(); }
  constructor(size: number) { this.#count = size; }
  /** Adds. */
  add(n: number): void { this.check(n); }
  get size(): number { return this.#count; }
  set size(n: number) { this.#count = n; }
  static make(): Box { return new Box(1); }
  empty = (): number => this.items.splice(0).length;
  private check(n: number): void {}
  #grow(): void {}
}
`,
    `export class Box {
  label = "box";
  constructor(size: number) STUB
  /** Adds. */
  add(n: number): void STUB
  get size(): number STUB
  set size(n: number) STUB
  static make(): Box STUB
  empty = (): number => STUB;
}
`,
  ],
};

describe.for(Object.keys(CASES))("%s", (title) => {
  const [solution, starter] = CASES[title];
  test("is cut to what a student should see", () => expect(cut(solution)).toBe(stubbed(starter)));
  test("is not changed by a second cut", () => expect(cut(cut(solution))).toBe(cut(solution)));
});

test("a subclass keeps a call of super, without its arguments or what stands around it", () => {
  const starter = cut(
    'export class Box extends Shape {\n  constructor(n) { secret(); super(n, "secret"); secret(); }\n}\n',
  );
  expect(starter).toContain('throw new Error("Not written yet");\n    super(undefined!, undefined!);');
  expect(starter).not.toContain("secret");
  expect(cut(starter)).toBe(starter);
});

test.for([
  [
    "an export list",
    "function f() { return 1; }\nconst SECRET = 2;\nexport { f };\n",
    "function f() STUB\nexport { f };\n",
  ],
  ["a default export", "export default function f() { return 1; }\n", "export default function f() STUB\n"],
  ["a default export by name", "const f = () => 1;\nexport default f;\n", "const f = () => STUB;\nexport default f;\n"],
])("%s is stubbed too", ([, solution, starter]) => {
  expect(cut(solution)).toBe(stubbed(starter));
});

test("beside a region, a graded function without marks is a stub all the same, and takes its own helpers along", () => {
  const source = `const SHARED = 1;
function secret() { return deeper() + SHARED; }
function deeper() { return 2; }
export function f() { return secret(); }
export function g() {
  // BEGIN SOLUTION
  // END SOLUTION
  return SHARED;
}
`;
  const starter = stubUnmarked(source, outline(source, "a.ts"), ["f", "g"]);
  expect(starter).toMatch(/^const SHARED = 1;\nexport function f\(\) \{\n {2}\/\/ TODO.*return SHARED/s);
  expect(starter).not.toMatch(/secret|deeper/);
});

test("a script's starter keeps nothing that it exports but its graded functions", () => {
  const source =
    'import fs from "fs";\nconst a = 41;\nexport const b = 42;\nexport function c() {}\nfunction f() { return 43; }\nexport { a, f };\nexport default 44;\n';
  const starter = cutScript(source, outline(source, "a.ts"), ["f"], "a.ts");
  expect(starter).toMatch(/^import fs.*\nfunction f\(\) \{[^}]*\}\s+export \{ f \};\s+\/\/ TODO.*\nthrow .*\n$/);
  expect(starter).not.toMatch(/\d/);
});

test("a CommonJS script's starter keeps what it requires, and exports its graded variables", () => {
  const start = 'const prompt = require("prompt-sync")();\n';
  const source = `${start}const age = 36;\nconst town = prompt();\nmodule.exports = { age, town };\n`;
  expect(cutScript(source, outline(source, "a.js"), ["age"], "a.js")).toContain(
    `${start}const age = undefined /* TODO: put the value here. */;\n\nmodule.exports = { age };\n`,
  );
});
