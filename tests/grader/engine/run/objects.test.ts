import { beforeAll, expect, test } from "vitest";
import { loadTask } from "../../../support/own-course.js";
import { gradeEach } from "../../../support/submissions.js";

const POINT = "export class Point { constructor(readonly x: number) {} toString() { return '(' + this.x + ')'; } }";
const SAFE = "export class Safe { #code; constructor(code) { this.#code = code; } get code() { return this.#code; } }";
const SOLUTION = `import { Point } from "./point.js";
import { Safe } from "./safe.js";
export class Shape {
  static made = 0;
  static count() { return Shape.made; }
  #name;
  sides = 0;
  constructor(name) { this.#name = name; this.first = this.kind(); Shape.made++; }
  kind() { return "shape"; }
  area() { return 0; }
  get name() { return this.#name; }
  describe() { return this.#name + " " + this.area() + " " + this.sides; }
}
/** Works out the expression inside the sandbox. */
export function inside(expression, x, y) {
  return new Function("x", "y", "Point", "Safe", "Shape", "return " + expression)(x, y, Point, Safe, Shape);
}
`;

const SPEC_START = `import { Point } from "../../assignments/task/point.js";
import { Safe } from "../../assignments/task/safe.js";
const { inside, Shape } = student;
const sleep = (ms, value) => new Promise((done) => setTimeout(done, ms, value));
class Counter { #n = 0; step = 1; tick() { return this.#n += this.step; } get n() { return this.#n; } set n(n) { this.#n = n; } }
class Square extends Shape {
  #side; sides = 4;
  constructor(side) { super("square"); this.#side = side; }
  kind() { return "square"; }
  area() { return this.#side ** 2; }
  describe() { return "a " + super.describe(); }
}`;

/** Each is a test's body. */
const HOLDS = {
  "a generator is spread": 'expect([...inside("(function* () { yield 1; yield [2]; })()")]).toEqual([1, [2]])',
  "built-in iterators": `expect([...inside("new Map([[1, 2]]).entries()"), ...inside("[3].values()")]).toEqual([[1, 2], 3])`,
  "an iterator whose next uses this": `const it = inside("({ n: 0, next() { return { value: this.n, done: this.n++ > 1 }; }, [Symbol.iterator]() { return this; } })");
    expect([...it]).toEqual([0, 1]); expect(it.n).toBe(3)`,
  "a loop that is left closes its generator": `const log = [];
    for (const _ of inside("(function* () { try { for (;;) yield 1; } finally { x.push(0); } })()", log)) break;
    expect(log).toEqual([0])`,
  "ten thousand items": 'expect([...inside("Array(10000).keys()")].length).toBe(10000)',
  "thousands of instances":
    'const all = new Set(); while (all.size < 3000) all.add(new Shape("a")); expect(Shape.count()).toBe(3000)',
  "for await": `const got = [];
    for await (const n of inside("(async function* () { yield 1; await new Promise((r) => setTimeout(r, 9)); yield 2; })()")) got.push(n);
    expect(got).toEqual([1, 2])`,
  "the spec's iterables": `function* two() { yield 1; yield 2; } async function* late() { yield await sleep(5, 3); }
    expect(inside("[...x, ...y]", two(), { [Symbol.iterator]: two })).toEqual([1, 2, 1, 2]);
    expect(await inside("(async () => { for await (const n of x) return n; })()", late())).toBe(3)`,
  "a provided class": `const p = new Point(3);
    expect(inside("[x instanceof Point, String(x), x + '!', x.x]", p)).toEqual([true, "(3)", "(3)!", 3]);
    expect(inside("[x]", p)[0]).toBe(p); expect(inside("new Point(3)")).toStrictEqual(p)`,
  "a provided class with private fields":
    'expect(inside("[x instanceof Safe, x.code, new Safe(2).code]", new Safe(1))).toEqual([true, 1, 2])',
  "a fake": `const c = new Counter();
    expect(inside("[x.tick(), x.step = 5, x.tick(), x.n = 10, x.n]", c)).toEqual([1, 5, 6, 10, 10]); expect(c.n).toBe(10)`,
  "a fake that is a literal": `const fake = { n: 1, get twice() { return this.n * 2; }, up() { this.n++; } };
    expect(inside("(x.n = 2, x.up(), x.twice)", fake)).toBe(6); fake.n = 5; expect(fake.twice).toBe(10)`,
  "a fake leads nowhere else": `globalThis.outside = 1;
    expect(inside("[x.constructor.constructor, x.tick.constructor, x.__proto__.__proto__.constructor.constructor].map((f) => f('return typeof outside')())", new Counter()))
      .toEqual(["undefined", "undefined", "undefined"]);
    const look = (owner, key) => (owner ?? {})[key];
    expect(() => inside("x(x(null, 'constructor'), 'constructor')('return 1')", look)).toThrow("cannot be used");
    inside("x(null, '__proto__').polluted = 1", look); expect({}.polluted).toBeUndefined(); delete globalThis.outside`,
  "a subclass": `const s = new Square(3);
    expect([s.describe(), s.first, s.name, inside("x.describe()", s)]).toEqual(["a square 9 4", "square", "square", "a square 9 4"]);
    expect([s instanceof Square, s instanceof Shape, new Shape("") instanceof Square]).toEqual([true, true, false])`,
  "the subclass in a second check": 'expect(new (class extends Square {})(2).describe()).toBe("a square 4 4")',
  "an async callback": `expect(await inside("Promise.all([1, 2].map(x))", async (n) => sleep(9 - n, n * 2))).toEqual([2, 4]);
    await expect(inside("(async () => { await x(); })()", async () => { throw new RangeError(); })).rejects.toThrow(RangeError)`,
  "promises that the spec settles later": `const log = []; let first, second;
    const both = [new Promise((r) => (first = r)), new Promise((r) => (second = r))].map((p) => inside("x.then((n) => y.push(n))", p, log));
    second(2); await both[1]; first(1); await both[0]; expect(log).toEqual([2, 1])`,
  "one clock for both sides": `const race = (ms) => inside("Promise.race([x, new Promise((r) => setTimeout(r, 60000, 'late'))])", sleep(ms, "in time"));
    expect([await race(59999), await race(60001)]).toEqual(["in time", "late"])`,
  "a promise that a later call settles": `const q = inside("({ take() { return new Promise((r) => (this.put = r)); } })");
    const taken = q.take(); q.put(7); expect(await taken).toBe(7)`,
  "a callback from a timer": 'expect(await new Promise((done) => inside("void setTimeout(x, 50, 4)", done))).toBe(4)',
  "what cannot be assigned to": `const s = new Shape("a");
    for (const o of [s, inside("Object.freeze({ name: 1 })"), inside("({ get name() { return 1; } })")])
      expect(() => { o.name = "b"; }).toThrow(TypeError);
    expect(() => inside("x.push(1)", Object.freeze([]))).toThrow(TypeError)`,
  "what can be assigned to": `const s = new Shape("a"); s.sides = 3; Shape.made = 40;
    expect([s.describe(), Shape.count(), Shape.made, "area" in s]).toEqual(["a 0 3", 40, 40, true])`,
};

/** A test's body, what the student has in place of `Array(2).keys()`, and what they are told. */
const FAILS = {
  endless: ["expect([...inside('SLIP')]).toEqual([0, 1])", "(function* () { for (;;) yield {}; })()", /never runs out/],
  "not iterable": ["for (const _ of inside('SLIP'));", "new Shape()", /your Shape .* not iterable/],
  "no iterator": ["[...inside('SLIP')]", "({ [Symbol.iterator]: () => [1] })", /returned \[1\]. That is no iterator/],
  "never empty": ["const it = inside('SLIP'); while (!it.next().done);", "({ next: () => ({}) })", /never runs out/],
  "never settles": ["await inside('SLIP')", "new Promise(() => {})", /nothing will ever/],
  "never calls back": ["await new Promise((done) => inside('(SLIP).next && x()', done))", "0", /call it back/],
  "polls for ever": ["await inside('SLIP')", "new Promise(() => setInterval(() => {}, 1))", /still setting timers/],
  "crashes later": ["await inside('SLIP', sleep(1))", "x.then(() => oops)", /oops/],
  "the call is shown": ["expect(inside('!!(SLIP).next', new Point(3))).toBe(true)", "0", /new Point\(3\)/],
};

const testsOf = (bodies) =>
  bodies.map(([title, body]) => `test(${JSON.stringify(title)}, async () => { ${body} });`).join("\n");
const failing = Object.entries(FAILS);
let [right, wrong] = [[], []];

beforeAll(async () => {
  const withSlips = (slips) =>
    SOLUTION.replace('"return " + expression', `"return " + expression.replace(/SLIP(\\d+)/, (_, n) => ${slips})`);
  const solution = withSlips('"Array(2).keys()"');
  const assignment = await loadTask({
    fields: 'provided: ["point.ts", "safe.ts"], parts: [{ id: "Shape", points: 50 }, { id: "inside", points: 50 }]',
    files: { "assignments/task/point.ts": POINT, "assignments/task/safe.ts": SAFE },
    solution,
    spec: `${SPEC_START}
      describe("Shape", () => { ${testsOf(Object.entries(HOLDS))} });
      describe("inside", () => { ${testsOf(failing.map(([title, [body]], at) => [title, body.replaceAll("SLIP", `SLIP${at}`)]))} });`,
  });
  const slipped = withSlips(`${JSON.stringify(failing.map(([, [, slip]]) => slip))}[n]`);
  const results = await gradeEach([`${solution}\n`, slipped], assignment, { skipTypes: true });
  [right, wrong] = [results[0].parts[0].checks, results[1].parts[1].checks];
}, 240_000);

test.for(Object.keys(HOLDS))("%s", (title) => {
  expect(right.find((check) => check.title === title)).toMatchObject({ passed: true });
});

test.for(failing)("the student is told: %s", ([title, [, , told]]) => {
  expect(JSON.stringify(wrong.find((check) => check.title === title).failure)).toMatch(told);
});
