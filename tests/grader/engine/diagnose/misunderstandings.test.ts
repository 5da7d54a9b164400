import { expect, test } from "vitest";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { failuresOf, loadTask } from "../../../support/own-course.js";
import { grade } from "../../../support/submissions.js";

/** Each is the body of `answer(list, text)`, which is given [1, 2] and "ab", and would return 3 but for its mistake. */
const SLIPS = [
  ["missing-this", "class A { n = 3; get m() { return n; } } return new A().m;"],
  ["assigns-to-itself", "class A { n = 0; constructor(n) { n = n; } } return new A(3).n;"],
  ["missing-import", 'return existsSync("none") ? 0 : 3;'],
  ["never-declared", "sum = 0; for (const n of list) sum += n; return sum;"],
  ["misspelled-name", "return lsit[0] + lsit[1];"],
  ["misspelled-property", "return list.lenght + 1;"],
  ["const-assigned", "const n = 2; n++; return n;"],
  ["foreign-name", 'return Integer.parseInt("3");'],
  ["foreign-method", 'return text.equals("ab") ? 3 : 0;'],
  ["property-called", "return text.length() + 1;"],
  ["not-boolean", 'function isOn(): boolean { return "false"; } return isOn() ? 0 : 3;'],
  ["starter-throw", 'throw new Error("Not written yet"); return 3;'],
];

const MISUNDERSTANDINGS = [
  ["foreign-name", "return len(list) + 1;"],
  ["foreign-method", "list.append(3); return list[2];"],
  ["missing-argument", "function add(a: number, b: number) { return a + b; } const b = 2; return add(1);"],
  [
    "loses-this",
    "class A { n = 1; up(x) { return x + this.n; } all() { return list.map(this.up); } } return new A().all()[1];",
  ],
  [
    "loses-this",
    "class A { n = 1; all() { return list.map(function (x) { return x + this.n; }); } } return new A().all()[1];",
  ],
  ["sum-of-arrays", "return ([0] * 3).length;"],
  ["sum-of-arrays", "return (list + [] + [5]).length;"],
  [
    "overwrites-file",
    'const fs = require("fs"); for (const n of list) fs.writeFileSync("a", String(n)); return fs.readFileSync("a", "utf8").length + 1;',
  ],
  ["name-in-quotes", 'return "text".length + 1;'],
  ["assigns-backwards", "let last = 0; for (let n of list) n = last; return last + 1;"],
  ["arrow-for-at-least", "const n = 1; if (n => 2) return 0; return 3;"],
  ["missing-parentheses", "return list[0] + 5 / 2;"],
  ["throws-text", 'try { throw "abc"; } catch (error) { return error.message?.length; }'],
  ["out-of-scope", "if (text) { const n = 3; } return n;"],
  ["assigns-in-condition", "let n = 3; if (n = 1) return 0; return n;"],
  ["equals-nan", "return Number(text) == NaN ? 3 : 0;"],
  ["compares-identity", "return list === [1, 2] ? 3 : 0;"],
  ["chained-comparison", "return 0 < list[1] < 2 ? 0 : 3;"],
  ["or-without-comparison", "return list[0] === 5 || 6 ? 0 : 3;"],
  ["always-different", "return list[0] !== 1 || list[0] !== 2 ? 0 : 3;"],
  ["not-binds-first", 'return !text === "x" ? 3 : 0;'],
  ["position-as-truth", "return list.indexOf(1) ? 3 : 0;"],
  ["in-for-includes", "return 2 in list ? 3 : 0;"],
  ["length-left-out", "return 1 < list ? 3 : 0;"],
  ["missing-braces", "let n = 3;\nif (!text)\n    n++;\n    n++;\nreturn n;"],
  ["falls-through", "let n = 0; switch (text) { case 'ab': n = 3; default: n = 1; } return n;"],
  ["not-called", "return list.pop + 1;"],
  ["property-called", "class A { get n() { return 3; } } return new A().n();"],
  ["round-for-square", "return list(1) + 1;"],
  ["square-for-round", "list.push[3]; return list.length;"],
  ["missing-new", "class A { n = 3; } return A().n;"],
  ["missing-await", "const get = async () => 2; return get() + 1;"],
  ["missing-super", "class A {} class B extends A { constructor() { this.n = 3; } } return new B().n;"],
  [
    "this-for-super",
    "class A { n() { return 2; } } class B extends A { n() { return this.n() + 1; } } return new B().n();",
  ],
  ["unused-sum", "let n = 2; n + 1; return n;"],
  ["compares-for-assigns", "let n = 2; n == 3; return n;"],
  ["old-value", "let n = 2; n = n++; return n;"],
  ["unused-result", 'text.concat("c"); return text.length;'],
  ["unused-result", "function up(n: number): number { if (n === 3) return n; up(n + 1); } return up(0);"],
  ["result-of-push", "const all = list.push(3); return all[2];"],
  ["changes-string", 'text[0] = "3"; return Number(text[0]);'],
  ["missing-throw", 'try { new Error("no"); return 0; } catch { return 3; }'],
  ["return-alone", "return\n3;"],
  ["missing-return", "return list.filter((n) => { n > 1; })[0] + 1;"],
  ["missing-return", "function get(): number { console.log(3); } return get();"],
  ["missing-return", "function get(): number { const n = 3; } return get();"],
  ["return-in-loop", "let sum = 0; for (const n of list) { sum += n; return sum; }"],
  ["leaves-for-each", "list.forEach((n) => { if (n === 2) return 3; }); return 0;"],
  ["shadowed", "let n = 0; if (text) { let n = 3; } return n;"],
  ["no-starting-value", "let sum: number; for (const n of list) sum += n; return sum;"],
  ["parameter-replaced", "function set(all: number[]) { all = [3]; } set(list); return list[0];"],
  ["loop-variable-assigned", "for (let n of list) n += 1; return list[1];"],
  ["not-a-copy", "const copy = list; copy.pop(); return list.length + 1;"],
  ["for-in", "let sum = 0; for (const n in list) sum += Number(n); return sum;"],
  ["value-as-position", "let sum = 0; for (const n of list) sum += list[n]; return sum;"],
  ["past-the-end", "let sum = 0; for (let i = 0; i <= list.length; i++) sum += list[i]; return sum;"],
  ["no-such-position", "return list[-1] + 1;"],
  ["map-with-brackets", "const map = new Map([[text, 3]]); return map[text];"],
  ["length-or-size", "return new Set(list).length + 1;"],
  ["sorts-as-text", "return [10, 3].sort()[0];"],
  ["empty-body", "let n = 0; for (const one of [1, 2, 3]); { n++; } return n;"],
  ["zero-is-false", "return new Map([[1, 0]]).get(1) ? 3 : 0;"],
  ["sign-after-equals", "let n = 2; n =+ 1; return n;"],
  ["return-for-yield", "function* all() { return 3; } return [...all()][0];"],
  ["empty-slots", "return new Array(2)[0] + 3;"],
  ["joins-with-commas", "return list.join().length + 1;"],
  ["key-before-value", "let n = 0; new Map([[3, 1]]).forEach((key, value) => { n = key; }); return n;"],
  ["regex-in-quotes", 'return "a b c".split("/ /").length;'],
  ["length-for-end", "return Number(list.slice(list[0], 1)) + 1;"],
  ["bytes-for-text", 'const readFile = (path, how?) => (how ? 3 : 0); return readFile("a");'],
  ["text-as-number", 'const two = "2"; return two + 1;'],
  ["joins-before-adding", 'return Number("" + list[0] + list[1]);'],
  ["parse-int", 'return parseInt("1.5") * 2;'],
  ["word-for-line", "const input = { next: () => 1, nextLine: () => 3 }; return input.next();"],
  ["compares-with-pattern", 'return text[0] === "[a-z]" ? 3 : 0;'],
  ["power-sign", "return (2 ^ 2) - 1;"],
  ["whole-division", "return list[3 / 2] + 1;"],
  ["placeholder-in-quotes", `return "\${text}c".length;`],
  ["look-alike", 'return "\u2013".charCodeAt(0) - 42;'],
  ["regex-remembers", "const a = /a/g; return a.test(text) && a.test(text) ? 3 : 0;"],
  ["replaces-once", 'return "a b c".replace(" ", "").length;'],
];

const answering = (body) => `export async function answer(list: number[], text: string) {\n${body}\n}\n`;

const task = await loadTask({
  fields: 'slipsEarn: 0.75, parts: [{ id: "answer", points: 4 }]',
  solution: answering("return list.length + 1;"),
  spec: 'describe("answer", () => { test("gives 3", async () => expect(await student.answer([1, 2], "ab")).toBe(3)); });',
});

async function told(source) {
  const result = await grade(source, task);
  return [result.reason ?? failuresOf(result)[0]?.cause?.id, result.score];
}

test.each(SLIPS)("%s is a slip: %s", async (id, body) => {
  expect(await told(answering(body))).toEqual([id, 3]);
});

test.each(MISUNDERSTANDINGS)("%s is told, and earns nothing: %s", async (id, body) => {
  expect(await told(answering(body))).toEqual([id, 0]);
});

test("a function's own name and the order of its parameters can be slips", async () => {
  const right = answering("return list[1] + 1;");
  const swapped = right.replace("list: number[], text: string", "text, list");
  expect(await told(right.replace("answer", "anser"))).toEqual(["misspelled-function", 3]);
  expect(await told(swapped)).toEqual(["parameter-order", 3]);
});

test("a method's own name can be a slip", async () => {
  const { solution } = await loadAssignment("shopping-till");
  const result = await grade(solution.files[solution.main].replaceAll("quantityOf", "quantityof"), "shopping-till");
  expect(failuresOf(result)[0].cause.id).toBe("misspelled-method");
});

test("the throw of an unwritten function is no slip", async () => {
  expect(await told(answering('throw new Error("Not written yet");'))).toEqual([undefined, 0]);
});

test("a crash that the student's own catch hides is said to be hidden", async () => {
  const result = await grade(answering("try { return lsit.length + 1; } catch { return 0; }"), task);
  expect(failuresOf(result)[0].cause.idea).toContain("your catch hides");
});
