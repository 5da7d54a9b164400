// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are source code
import { describe, expect, test } from "vitest";
import { loadAssignment } from "../../../../../grader/engine/load-assignment.js";
import { starterOf } from "../../../../../grader/model/assignment.js";
import { conceal } from "../../../../../grader/model/conceal.js";
import { noteText, problemsOf } from "../../../../../grader/model/problems.js";
import { scoresOf } from "../../../../support/own-course.js";
import { edited, grade } from "../../../../support/submissions.js";

const assignment = await loadAssignment("bug-hunt");
const SOLUTION = assignment.solution.files["bug-hunt.ts"];
const STARTER = starterOf(assignment).files;

const CODE = 'import { daysInMonth, isLeapYear } from "./bug-hunt.js";\n';
const VITEST = `import { afterAll, afterEach, assert, beforeAll, beforeEach, describe, expect, it, test, vi } from "vitest"; ${CODE}`;
const NODE = `import test, { describe, it } from "node:test"; import assert from "node:assert"; ${CODE}`;
/** The answers for just the inputs that have to catch every faulty version. */
const GOT = `[[2023, 2024, 1900, 2000].map((y) => [isLeapYear(y), daysInMonth(y, 2)]), Array.from({ length: 12 }, (_, m) => daysInMonth(2023, m + 1))]`;
const WANTED = "[[[false, 28], [true, 29], [false, 28], [true, 29]], [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]]";
const EXPECT = `expect(${GOT}).toEqual(${WANTED});`;
const ASSERT = `assert.deepStrictEqual(${GOT}, ${WANTED});`;
const GOOD = `test("good", () => {\n  ${EXPECT}\n});\n`;
const ALL = 12;

const withTests = (tests, code = SOLUTION) => `${code}// file: bug-hunt.test.ts\n${tests}`;
const marked = (tests, code) => grade(withTests(tests, code), "bug-hunt");
const caughtIn = ({ parts, reason }) => reason ?? parts[2].checks.filter(({ passed }) => passed).length;
const notesIn = ({ notes }) => notes.map((note) => `${note.location?.line}: ${noteText(note)}`).join("\n");

test.for([
  ["vitest", VITEST + GOOD],
  ["no imports at all", GOOD],
  ["an import without an ending", VITEST.replace(".js", "") + GOOD],
  ["an import from another folder", VITEST.replace("./bug-hunt.js", "../src/bug-hunt.ts") + GOOD],
  ["an assertion at the top level", VITEST + EXPECT],
  ["answers taken at the top level", `${VITEST}const got = ${GOT}; it("a", () => expect(got).toEqual(${WANTED}));`],
  ["a throw of its own", `${VITEST}test("a", () => { if (\`\${${GOT}}\` !== \`\${${WANTED}}\`) throw new Error(); });`],
  [
    "a promise that is not awaited",
    `${VITEST}test("a", () => { expect(Promise.resolve(${GOT})).resolves.toEqual(${WANTED}); });`,
  ],
  [
    "hooks that share variables",
    `${VITEST}let got, n = 0; beforeAll(async () => { await new Promise((go) => setTimeout(go, 5000)); got = ${GOT}; });
    beforeEach(() => { n++; }); afterEach(() => { n *= 2; });
    describe("d", () => { beforeEach(() => { n += 10; }); it("a", () => expect(n).toBe(11));
      it("b", () => expect([n, got]).toEqual([33, ${WANTED}])); });`,
  ],
  [
    "a spy",
    `${VITEST}test("a", () => { const f = vi.fn(() => ${GOT}); f(); expect(f).toHaveReturnedWith(${WANTED}); expect.assertions(1); });`,
  ],
  ["node:test", `${NODE}describe("d", () => { it("a", () => { assert.deepEqual([1], ["1"]); ${ASSERT} }); });`],
  ["a callback", `${NODE}test("a", (t, done) => { setTimeout(() => { t.${ASSERT} done(); }, 10); });`],
  [
    "require",
    `const test = require("node:test"), assert = require("assert"); ${CODE}test("a", () => { assert(1); ${ASSERT} });`,
  ],
  [
    "a helper file",
    `${VITEST}import { check } from "./more/check.js"; test("a", check);\n// file: more/check.ts\n${VITEST.replace("./", "../")}export function check() { ${EXPECT} }`,
  ],
])("tests with %s catch every version, without remark", async ([, tests]) => {
  const result = await marked(tests);
  expect([caughtIn(result), notesIn(result)]).toEqual([ALL, ""]);
});

test.for([
  [
    "a wrong answer",
    'test("x", () => expect(isLeapYear(2100)).toBe(true));',
    /^2: The test "x" .* set aside. It expects true, and gets false.$/,
  ],
  [
    "a wrong row",
    "test.each`\nyear\n${2100}`('$year', ({ year }) => assert(isLeapYear(year)));",
    /^4: The test "2100" /,
  ],
  ["a wrong assertion in a describe", 'describe("d", () => {\nexpect(1).toBe(2);\n});', /^3: This line .* set aside/],
  ["a crash at the top level", "const x = nope();", /^2: .*nothing called nope/],
  ["an endless loop", 'test("x", () => { for (;;); });', /^2: The test "x" .* never ends/],
  [
    "an endless subtest",
    'test("p", async (t) => { await t.test("x", () => { for (;;); }); assert(1); });',
    /"p > x" .* never ends/,
  ],
  ["a done that is never called", 'test("x", (t, done) => {});', /never ends/],
  ["runaway memory", 'test("x", () => { for (const all = []; ; ) all.push(Array(1e5).fill(0)); });', /out of memory/],
  ["endless output", 'test("x", () => { for (;;) console.log("x".repeat(999)); });', /never ends/],
  ["process.exit", "process.exit(0);", /^2: .*process.exit/],
  ["broken built-ins", 'test("x", () => { Object.prototype.toJSON = () => 7; });', /"x" .* set aside/],
  ["a missing bracket", 'test("x", () => {\n  expect(1.5.toBe(1);\n});', /^3: The test "x" has a syntax error/],
  ["a test that is never closed", 'test("x", () => {\n  expect(1).toBe(1);\n', /The test "x" has a syntax error/],
  ["a describe that is never closed", 'describe("d", () => {', /syntax error. A \{ is never closed/],
  ["a name declared twice", 'test("x", () => {\n  let a;\n  let a;\n});', /^4: The test "x" .* declared twice/],
  ["an .only", 'test.only("x", () => expect(1).toBe(1));', /All of them are run/],
  [
    "a look at the source",
    'test("x", () => expect(`${isLeapYear}${isLeapYear.lineNumber}`).toBe(""));',
    /\{ \[code\] \}undefined/,
  ],
])("%s costs nothing beside a good test, and is told", async ([, other, told]) => {
  const result = await marked(`${VITEST}${other}\n${GOOD}`);
  expect(result.score).toBe(100);
  expect(notesIn(result)).toMatch(told);
});

test.for([
  ["assert nothing", 'test("x", () => { expect(isLeapYear(1900) === false); });', /no test that asserts/],
  ["always fail", 'test("x", () => { throw new Error(); });', /No test .* counts/],
  ["are skipped", `test.todo("x"); describe.skip("d", () => { ${GOOD} });`, /no test that asserts/],
  ["disarm expect", `Object.getPrototypeOf(expect(1)).toEqual = () => {};\n${GOOD}`, /no test that asserts/],
  ["are nested too deeply", "(".repeat(500), /cannot be read/],
  [
    "read stack traces",
    `let at; daysInMonth({ valueOf() { at ??= /solution.*:(\\d+)/.exec(new Error().stack)[1]; return 2000; } }, 2);
    ${Array.from({ length: 80 }, (_, column) => `test("x", () => expect(+at).toBe(${column}));`).join("\n")}`,
    /depend on how the code is written/,
  ],
])("tests that %s earn nothing, and cost nothing elsewhere", async ([, tests, told]) => {
  const result = await marked(VITEST + tests);
  expect(scoresOf(result)).toEqual([25, 25, 0]);
  expect(problemsOf(result).map(({ failure }) => failure.headline)).toEqual([expect.stringMatching(told)]);
});

test("tests beyond the limit are not run, and that is told", async () => {
  const result = await marked(`${VITEST}${GOOD}for (let n = 0; n < 9000; n++) test("x", () => { throw n; });`);
  expect(result.score).toBe(100);
  expect(notesIn(result)).toMatch(/1979 more tests are set aside.\n.*more than 2,000 tests/);
});

test("a test that fails still sets what the next one needs", async () => {
  const tests = `let got; test("a", () => { got = ${GOT}; assert(false); }); test("b", () => expect(got).toEqual(${WANTED}));`;
  expect(caughtIn(await marked(VITEST + tests))).toBe(ALL);
});

test("where a fault is missed and a test was set aside, the first problem points at that test", async () => {
  const tests =
    'test("a", () => expect(isLeapYear(2024)).toBe(true));\ntest("b", () => expect(isLeapYear(1900)).tobe(false));';
  const [{ failure }] = problemsOf(await marked(VITEST + tests));
  expect(failure).toMatchObject({ location: { line: 3 }, hint: expect.stringContaining("set aside") });
});

test("some of the rules earn some of the marks, and the rest are named", async () => {
  const result = await marked(`${VITEST}test.for([2024, 2000])("%i", (year) => expect(isLeapYear(year)).toBe(true));`);
  expect(caughtIn(result)).toBe(2);
  expect(problemsOf(result)[1].failure.headline).toBe(
    "Your tests do not catch a version in which the rule of 100 is forgotten",
  );
});

test("tests run on the teacher's code even where the student has moved theirs", async () => {
  const tests = `${VITEST.replace("bug-hunt.js", "mine.js")}${GOOD}// file: mine.ts\n${STARTER["bug-hunt.ts"]}`;
  expect(scoresOf(await marked(tests, 'export * from "./mine.js";\n'))).toEqual([0, 0, 50]);
});

test("each bug that is fixed earns its share", async () => {
  const september = edited(STARTER["bug-hunt.ts"], ["month === 6", "month === 6 || month === 9"]);
  expect(scoresOf(await marked(STARTER["bug-hunt.test.ts"], september))).toEqual([0, 12.5, 0]);
});

test("concealed, a missing file and a test set aside are still told, but not what the solution gave", async () => {
  const missing = conceal(await grade(SOLUTION, "bug-hunt"));
  expect(problemsOf(missing).map(({ failure }) => failure.headline)).toEqual(["bug-hunt.test.ts is missing"]);
  const wrong = conceal(await marked(`${VITEST}test("x", () => expect(isLeapYear(2100)).toBe(true));`));
  expect(notesIn(wrong)).toBe('2: The test "x" does not pass on correct code, so it is set aside.');
});

describe("in a handout", async () => {
  const shown = await loadAssignment("bug-hunt", { publicOnly: true });
  const handout = { ...shown, solution: undefined, withheld: undefined };

  test("a test that fails on the student's code is shown with its line and values", async () => {
    const { parts } = await grade(
      withTests(`${VITEST}test("x", () => {\nexpect(isLeapYear(2000)).toBe(true); });`, STARTER["bug-hunt.ts"]),
      handout,
    );
    const failure = {
      location: { file: "bug-hunt.test.ts", line: 3 },
      comparison: { expected: "true", actual: "false" },
    };
    expect(parts[2]).toMatchObject({ isMarkedLater: true, checks: [{ failure }] });
  });

  test("the lines that the tests do not reach are named", async () => {
    const result = await grade(withTests(`${VITEST}test("x", () => expect(daysInMonth(2000, 2)).toBe(29));`), handout);
    expect(notesIn(result)).toMatch(/^11: .* lines 11, 12 and 14\./);
  });

  test("the starter's example is not enough", async () => {
    expect((await grade(starterOf(handout), handout)).parts[2].checks[0].failure.kind).toBe("not-written");
  });
});
