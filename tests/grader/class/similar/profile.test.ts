import fc from "fast-check";
import { expect, test } from "vitest";
import { profiler } from "../../../../grader/class/similar/profile.js";
import { ownWork } from "../../../support/alike-class.js";

const profile = (source) => profiler([], [])({ "a.ts": source });

/** The share of the first's traits that the second has. */
function overlap(one, other) {
  const [left, right] = [one, other].map((source) => profile(source).traits);
  return left.filter((trait) => right.includes(trait)).length / left.length;
}

test.each([
  ["names", "function f(a) { const b = a * 2; return b; }", "function g(x) { let y = x * 2; return y; }"],
  ["members", "class A { n = 0; up() { this.n++; } }", "class B { size = 0; add() { this.size++; } }"],
  ["imports", 'import { roll } from "./d"; roll(6);', 'import { roll as r } from "./d"; r(6);'],
  ["wording", 'console.log("You win"); // yes', "console.log(\n'Well done'\n)"],
  ["types and braces", "const a: number = 1; if (a) { f((a as number)); }", "var a = 1; if (a) f(a)"],
  ["statements' order", "let a = 1; let b = 2; f(a); g(b, 1);", "let b = 2; let a = 1; g(b, 1); f(a);"],
  ["operands' order", "f(a.x > 1 && a.y === 2)", "f(2 === a.y && 1 < a.x)"],
  ["arrows", "function f(a) { return a + 1; } f(2);", "const f = (a) => a + 1; f(2);"],
  ["for and while", "for (let i = 0; i < 3; i++) f(i);", "let i = 0; while (i < 3) { f(i); i++; }"],
  ["a Markdown fence", "f(1); g(2);", "```ts\nf(1); g(2);\n```"],
])("%s change nothing", (_, one, other) => {
  expect(overlap(one, other)).toBe(1);
});

test.each([
  ["n++;", "n = n + 1;"],
  ["if (f(1) === false) g(2); else g(3);", "if (f(1)) g(3); else g(2);"],
  ['f("a " + n.size + " b");', `f(\`\${n.size} in all\`);`],
])("%s is nearly %s", (one, other) => {
  expect(overlap(one, other)).toBeGreaterThanOrEqual(0.75);
  expect(overlap(one, other)).toBeLessThan(1);
});

test.each([
  ["a.push(1);", "a.pop(1);"],
  ["Math.max(a - 1);", "Math.max(1 - a);"],
  ["f(a < 1);", "f(a <= 1);"],
])("%s is not %s", (one, other) => {
  expect(overlap(one, other)).toBe(0);
});

test("a missing brace costs little", () => {
  expect(overlap(ownWork(1), ownWork(1).replace("  }\n", ""))).toBeGreaterThan(0.85);
});

test("a callback's lines belong to its own steps", () => {
  const [{ steps }] = profile("each(() => {\n  f(1);\n  g(2);\n});").passages;
  expect(steps.map(({ firstLine, lastLine }) => [firstLine, lastLine])).toEqual([
    [1, 1],
    [2, 2],
    [3, 3],
  ]);
});

test("code with any piece cut out is read, and its steps lie within it", () => {
  const source = `${ownWork(1)}class A { #n = [1].map((x) => \`\${x}\`); get n() { try { do { break; } while (1); } catch ({ e }) { switch (e) { case 1: for (const [k] of e) throw k; } } } }`;
  const property = fc.property(fc.nat(source.length), fc.nat(60), (at, length) => {
    const cut = source.slice(0, at) + source.slice(at + length);
    const lines = profile(cut).passages.flatMap(({ steps }) => steps.map(({ lastLine }) => lastLine));
    expect(Math.max(...lines)).toBeLessThanOrEqual(cut.split("\n").length);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
