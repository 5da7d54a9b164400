import { beforeAll, describe, expect, test } from "vitest";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { refusalsOf } from "../../../support/refusals.js";
import { scratchFolder } from "../../../support/scratch.js";
import { gradeEach } from "../../../support/submissions.js";
import { PUBLIC } from "../../../support/verify-course.js";

const PROVIDED = "export class Refused extends Error { code = 7; }\nexport class Frozen extends Refused {}";
const SOLUTION = `import { Frozen, Refused } from "./errors.js";
export class Overdrawn extends RangeError {}
export class Account {
  #cents = 0;
  history = [];
  static open() { return new Account(); }
  add(cents) { this.#cents += cents; this.history.push(cents); return this; }
  get cents() { return this.#cents; }
  set cents(cents) { this.#cents = cents; }
}
/** Works out the expression inside the sandbox. */
export function inside(expression, x) {
  return new Function("x", "Account", "Overdrawn", "Refused", "Frozen", "return " + expression)(
    x, Account, Overdrawn, Refused, Frozen);
}
`;
const WRONG = SOLUTION.replace("return new Function", 'return "wrong"; new Function');

/** Each is made on one side and looked at on the other, so a loss on the way there cannot be undone on the way back. */
const VALUES = {
  undefined: "x === undefined",
  NaN: "Number.isNaN(x)",
  "-0": "Object.is(x, -0)",
  "-Infinity": "x === -Infinity",
  "2n ** 70n": "x === 2n ** 70n",
  "'\\ud83d \\0'": "x === '\\ud83d \\0'",
  "[1, , undefined, ,]": "x.length === 4 && Object.keys(x).join() === '0,2'",
  "({ a: { b: [null, -0] }, c: undefined })": "Object.is(x.a.b[1], -0) && x.a.b[0] === null && 'c' in x",
  "((o) => (o.self = o))({})": "x.self === x",
  "new Map([[{ k: 1 }, NaN]])": "x instanceof Map && [...x.keys()][0].k === 1 && Number.isNaN([...x.values()][0])",
  "new Set([3, '3'])": "x instanceof Set && x.has(3) && x.has('3')",
  "new Date(86400000)": "x.getTime() === 86400000",
  "/a+/gi": "x.test('A') && x.global",
  "new Uint8Array([1, 255])": "x instanceof Uint8Array && x[1] === 255",
  "Object.assign(new TypeError('no'), { code: 4 })": "x instanceof TypeError && x.message === 'no' && x.code === 4",
};
const BOTH_WAYS = Object.entries(VALUES).flatMap(([value, holds]) => [
  [`${value} goes in`, `expect(inside(${JSON.stringify(holds)}, ${value})).toBe(true)`],
  [`${value} comes out`, `const x = inside(${JSON.stringify(value)}); expect(${holds}).toBe(true)`],
]);
const throwing = (error) => `() => inside("(() => { throw ${error}; })()")`;

const CROSSING = {
  ...Object.fromEntries(BOTH_WAYS),
  "an object keeps its identity": 'const o = {}; expect(inside("x[0]", [o])).toBe(o)',
  "a change in place comes back": `const o = { list: [1], map: new Map(), gone: 1 }; const { list } = o;
    inside("[x.list.push(2), x.map.set(1, 2), delete x.gone]", o);
    expect(o).toStrictEqual({ list: [1, 2], map: new Map([[1, 2]]) }); expect(o.list).toBe(list)`,
  "a promise resolves": 'await expect(inside("Promise.resolve(new Set([1]))")).resolves.toEqual(new Set([1]))',
  "a promise rejects": 'await expect(inside("Promise.reject(new Refused())")).rejects.toThrow(Refused)',
  "an instance has its methods, getters and fields": `const a = inside("new Account()"); a.cents = 1;
    expect(a.add(4)).toBe(a); expect([a.cents, a.history]).toEqual([5, [4]]); expect(a).toBeInstanceOf(student.Account)`,
  "an instance goes back in":
    'expect(inside("x instanceof Account && x.cents", student.Account.open().add(3))).toBe(3)',
  "a built-in error is thrown": `expect(${throwing("new RangeError('far')")}).toThrow(new RangeError("far"))`,
  "an error of the solution's class is thrown": `const f = ${throwing("new Overdrawn('low')")};
    for (const kind of [student.Overdrawn, RangeError, "low"]) expect(f).toThrow(kind);
    expect(new RangeError()).not.toBeInstanceOf(student.Overdrawn)`,
  "an error of a provided class is thrown": `for (const kind of [Frozen, Refused]) expect(${throwing("new Frozen()")}).toThrow(kind);
    expect(inside("new Refused()")).not.toBeInstanceOf(Frozen)`,
  "a callback is called":
    'const seen = []; expect(inside("x(2) + x(3)", (n) => seen.push(n))).toBe(3); expect(seen).toEqual([2, 3])',
  "a function comes out": 'expect(inside("(n) => n + x", 1)(2)).toBe(3)',
  "an error that the spec makes keeps its class":
    'expect(inside("[x.code, x instanceof Refused]", new Refused())).toEqual([7, true])',
  "symbols of the student's own stay behind":
    'expect(Reflect.ownKeys(inside("({ [Symbol()]: 1, a: 1 })"))).toEqual(["a"])',
  "an array's other fields stay behind": 'expect(Object.keys(inside("Object.assign([5], { a: 1 })"))).toEqual(["0"])',
  "converse takes a Map": `const { returned } = await converse(inside, { args: ["x.get(1)", new Map([[1, 2]])], input: [] });
    expect(returned).toBe(2)`,
};

const TWO = 'expect(inside("1 + 1")).toBe(2)';
const OF_VITEST = `
  it("it", () => ${TWO});
  test.each([[1, 2]])("test.each", (a, b) => expect(inside("x + 1", a)).toBe(b));
  test.for([{ a: 1 }])("test.for", ({ a }) => expect(inside("x + 1", a)).toBe(2));
  describe.each([1])("group", (a) => test("describe.each", () => expect(inside("x + 1", a)).toBe(2)));
  describe.for([1])("group", (a) => test("describe.for", () => expect(inside("x + 1", a)).toBe(2)));
  test.skip("skipped", () => expect(1).toBe(2));
  test.extend({ two: ({}, use) => use(inside("2")) })("test.extend", ({ two }) => expect(two).toBe(2));
  test("the context's expect", ({ expect }) => ${TWO});
  test("assert", () => assert.deepEqual(inside("[1]"), [1]));
  test("asymmetric matchers", () => expect(inside("({ a: 1 })")).toEqual({ a: expect.any(Number) }));
  test("an assertion that is not awaited", () => { expect(Promise.resolve(inside("2"))).resolves.toBe(2); });
  describe("hooks", () => {
    const log = [];
    beforeAll(() => { log.push("all"); });
    beforeEach(async () => { await new Promise((done) => setTimeout(done, 20)); log.push(inside("2")); }, 1);
    afterEach(() => { log.push("after"); });
    test("hooks before, with no limit on time", () => expect(log).toEqual(["all", 2]));
    test("hooks after", () => expect(log).toEqual(["all", 2, "after", 2]));
  });
  test("a change to the student's state", () => expect(inside("globalThis.left = 1")).toBe(1));
  test("a fresh copy for the next test", () => expect(inside("typeof left")).toBe("undefined"));`;

const COURSE = {
  "assignments/probe/assignment.ts": `export default { title: "Probe", provided: ["errors.ts"], hiddenChecksTry: "more",
    parts: [{ id: "inside", points: 100, hint: "Why?" }] };`,
  "assignments/probe/errors.ts": PROVIDED,
  "solution/probe/probe.ts": SOLUTION,
  "tests/probe/public.spec.ts": `import { converse } from "gradekit";
    import { afterEach, assert, beforeAll, beforeEach, describe, expect, it, test } from "vitest";
    import { Frozen, Refused } from "../../assignments/probe/errors.js";
    import * as student from "../../solution/probe/probe.js";
    const { inside } = student;
    describe("inside", () => {
      ${Object.entries(CROSSING)
        .map(([title, body]) => `test(${JSON.stringify(title)}, async () => { ${body} });`)
        .join("\n")}
      ${OF_VITEST}
    });`,
};

test("every promise holds for right code, and none for wrong code", async () => {
  const assignment = await loadAssignment("probe", { from: scratchFolder(COURSE) });
  const unexported = SOLUTION.replace("export class Overdrawn", "class Overdrawn");
  const results = await gradeEach([SOLUTION, unexported, WRONG], assignment, { skipTypes: true });
  const titles = [...Object.keys(CROSSING), "it", "test.each", "test.extend", "hooks after"];
  expect(results.map(({ score }) => score)).toEqual([100, 100, 0]);
  expect(results[0].parts[0].checks.map(({ title }) => title)).toEqual(expect.arrayContaining(titles));
  expect(results[0].parts[0].checks.map(({ title }) => title)).not.toContain("skipped");
  // A constant answer would get 0 even if a check had let it through.
  expect(results[2].parts[0].checks.filter(({ failure }) => failure.kind === "constant")).toEqual([]);
});

describe("what a spec may not use is refused by name", () => {
  const TEST = 'test("should charge a child less",';
  const ASSERTION = "expect(student.fare(17)).toBe(35)";
  const REFUSED = {
    toMatchSnapshot: ["toBe(35)", "toMatchSnapshot()"],
    toMatchInlineSnapshot: ["toBe(35)", "toMatchInlineSnapshot()"],
    toThrowErrorMatchingSnapshot: ["toBe(35)", "toThrowErrorMatchingSnapshot()"],
    "vi.mock": ['test } from "vitest";', 'test, vi } from "vitest"; vi.mock("a");'],
    "expect.soft": ["expect(", "expect.soft("],
    "expect.poll": ["expect(", "expect.poll(() => "],
    ".only": ["test(", "test.only("],
    ".concurrent": ["test(", "test.concurrent("],
    ".fails": ["test(", "test.fails("],
    retry: [TEST, `${TEST} { retry: 2 },`],
    "a time-out": [ASSERTION, `${ASSERTION}, 5000`],
  };
  let told = [];
  beforeAll(async () => {
    told = await refusalsOf(Object.values(REFUSED).map((edit) => ({ [PUBLIC]: edit })));
  });

  test.for(Object.keys(REFUSED))("%s", (name) => {
    const message = told[Object.keys(REFUSED).indexOf(name)];
    expect(message).toContain(PUBLIC);
    expect(message).toContain(name);
    expect(message).toMatch(/is not available when grading|Take it out/);
  });
});
