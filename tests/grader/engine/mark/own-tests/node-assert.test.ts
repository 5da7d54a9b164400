import assert from "node:assert";
import { expect, test } from "vitest";
import { grade } from "../../../../support/submissions.js";

const PAIRS = ['1, "1"', "NaN, NaN", "0, -0", "null, undefined", "[1], [1]", '[1], ["1"]', "[1, 2], [1]", "[], {}"];
const DEEP = [
  "{ a: 1 }, { a: 1, b: undefined }",
  "new Set([1]), new Set([2])",
  "new Map([[1, 2]]), new Map([[1, 2]])",
  "new Date(1), new Date(2)",
  "new (class A {})(), {}",
];
const THROWING = '() => { throw new RangeError("far"); }';
const WANTED = [
  "RangeError",
  "Error",
  "TypeError",
  "/far/",
  "/near/",
  '{ name: "RangeError", message: /f/ }',
  '{ message: "x" }',
  'new RangeError("far")',
  "(e) => e.message === 'far'",
  "() => false",
  '"why"',
];
const CALLS = [
  ...[
    "equal",
    "notEqual",
    "strictEqual",
    "deepEqual",
    "deepStrictEqual",
    "strict.equal",
    "strict.notDeepEqual",
  ].flatMap((name) => [...PAIRS, ...DEEP].map((pair) => `assert.${name}(${pair})`)),
  ...WANTED.flatMap((wanted) => [
    `assert.throws(${THROWING}, ${wanted})`,
    `assert.rejects(async ${THROWING}, ${wanted})`,
  ]),
  ...[
    "(0)",
    '("a")',
    ".ok([])",
    ".fail()",
    ".ifError(0)",
    ".ifError(null)",
    '.match("ab", /b/)',
    ".match(1, /1/)",
    '.doesNotMatch("a", /a/)',
    ".throws(() => 1)",
    `.doesNotThrow(${THROWING})`,
    ".rejects(Promise.resolve())",
  ].map((call) => `assert${call}`),
];

test("node:assert in the sandbox passes and fails as Node's does", async () => {
  const inNode = await Promise.allSettled(CALLS.map(async (call) => new Function("assert", `return ${call}`)(assert)));
  const tests = `import assert from "node:assert";
    const passes = []; isLeapYear(2000);
    ${CALLS.map((call, at) => `test("", async () => { try { await ${call}; passes.push(${at}); } catch {} });`).join("\n")}
    const wanted = ${JSON.stringify([...CALLS.keys()].filter((at) => inNode[at].status === "fulfilled"))};
    for (const [at, call] of ${JSON.stringify(CALLS)}.entries()) test(call, () => expect(passes.includes(at)).toBe(wanted.includes(at)));`;
  const { notes, parts } = await grade(`// file: bug-hunt.test.ts\n${tests}`, "bug-hunt");
  expect(notes.map(({ message }) => message)).toEqual([]);
  expect(parts[2].checks[0].failure.kind).toBe("missed-fault");
});
