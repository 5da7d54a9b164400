import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { gradekit } from "../../../../support/cli.js";
import { broughtIn } from "../../../../support/existing-exercise.js";
import { failuresOf } from "../../../../support/own-course.js";
import { scratchFolder } from "../../../../support/scratch.js";

const DOUBLE = "function double(n) { return n * 2; }\nmodule.exports = double;\n";
const REQUIRE = 'const double = require("./answer");\n';

describe("gradekit new with an exercise", () => {
  test("makes an assignment that is fit to hand out, and leaves the teacher's files alone", async () => {
    const files = {
      "old/answer.js": DOUBLE,
      "old/a.test.js": `${REQUIRE}describe("double()", () => { it("of 2", () => expect(double(2)).toBe(4)); xit("of 5", () => expect(double(5)).toBe(10)); });`,
    };
    const cwd = scratchFolder(files);
    const made = await gradekit(["new", "task", "--solution", "old/answer.js", "--tests", "old/a.test.js"], { cwd });
    expect(made.stdout).toMatch(/double +100.*assignments\/task\/assignment\.ts.*1 skipped test counts/s);
    expect((await gradekit(["verify", "task"], { cwd })).exitCode).toBe(0);
    expect(readdirSync(join(cwd, "assignments/task"))).toEqual(["assignment.ts", "handout.md"]);
    for (const [path, text] of Object.entries(files)) expect(readFileSync(join(cwd, path), "utf8")).toBe(text);
  });

  test.for([[["--solution", "a.js"]], [["--from", "recursion", "--tests", "a.js"]]])(
    "refuses the flags %j",
    async ([flags]) => {
      const cwd = scratchFolder();
      expect((await gradekit(["new", "task", ...flags], { cwd })).exitCode).toBe(2);
      expect(readdirSync(cwd)).toEqual([]);
    },
  );

  test("shows the expected and the actual value, whatever made the assertion", async () => {
    const claims = [
      "expect(double(3)).to.equal(6)",
      "double(3).should.eql(6)",
      "chai.assert.strictEqual(double(3), 6)",
      "assert.equal(double(3), 6)",
      'assert.deepStrictEqual(double(3), 6, "It doubles.")',
      "assert.ok(double(3) === 6)",
    ];
    const { gradeEdited } = await broughtIn({
      "answer.js": DOUBLE,
      "a.test.js": `${REQUIRE}const chai = require("chai"), assert = require("assert");
        ${claims.map((claim, at) => `it("way ${at}", () => { ${claim}; });`).join("\n")}`,
    });
    const shown = { calls: ["double(3)"], comparison: { expectedLabel: "should return", expected: "6", actual: "9" } };
    expect(failuresOf(await gradeEdited(["n * 2", "n * 3"]))).toMatchObject(claims.map(() => shown));
  });

  test("shows that Node's assert wanted true", async () => {
    const { gradeEdited } = await broughtIn({
      "answer.js": "exports.isBig = (n) => n > 1;",
      "a.test.js": `const { isBig } = require("./answer"), assert = require("assert");
        it("a", () => assert(isBig(2))); it("b", () => assert.strict.ok(isBig(3)));`,
    });
    const shown = { comparison: { expected: "true", actual: "false" } };
    expect(failuresOf(await gradeEdited(["n > 1", "n > 5"]))).toMatchObject([shown, shown]);
  });

  test("shows what a callback should have got, and counts assertions", async () => {
    const { gradeEdited } = await broughtIn({
      "answer.js": 'exports.tell = (n, back) => { if (n < 0) throw new Error("no"); back(n + 1); };',
      "a.test.js": `const { tell } = require("./answer");
        it("a", () => { const back = jest.fn(); tell(1, back); expect(back).toHaveBeenCalledWith(2); });
        it("b", () => { expect.assertions(1); try { tell(-1, () => {}); } catch (error) { expect(error.message).toBe("no"); } });`,
    });
    expect(failuresOf(await gradeEdited(["n + 1", "n"], ["n < 0", "false"]))).toMatchObject([
      { comparison: { expected: "2", actual: "1" } },
      { explanation: expect.stringContaining("waited for an error") },
    ]);
  });

  test.for([
    'it("a", async () => { const log = jest.spyOn(console, "log"); await import("./answer.js"); expect(log).toHaveBeenCalledWith(42); });',
    'const log = jest.spyOn(console, "log");\nrequire("./answer");\nit("a", () => expect(log).toHaveBeenCalledWith(42));',
    'beforeAll(() => { console.log = jest.fn(); require("./answer"); });\nit("a", () => expect(console.log).toHaveBeenCalledWith(42));',
  ])("grades a script by what a spy hears: %s", async (tests) => {
    const { gradeEdited } = await broughtIn({ "answer.js": "console.log(6 * 7);", "a.test.js": tests });
    expect(JSON.stringify(failuresOf(await gradeEdited(["*", "+"])))).toMatch(/42.*13/);
  });

  test("lets a test read the student's text, and tells of a variable that a hook misses", async () => {
    const { gradeEdited } = await broughtIn({
      "answer.js": "const pets = [];\nfunction add(pet) { pets.push(pet); }",
      "a.test.js": `const text = require("fs").readFileSync(__dirname + "/answer.js", "utf8");
        describe("pets", () => { it("is empty", () => expect(pets).toEqual([])); it("is fixed", () => expect(text).toMatch(/const/)); });
        describe("add", () => { beforeEach(() => { pets.length = 0; }); it("adds", () => { add(1); expect(pets).toEqual([1]); }); });`,
    });
    expect(failuresOf(await gradeEdited(["const", "let"]))).toMatchObject([
      { headline: expect.stringContaining("is fixed") },
    ]);
    const { parts } = await gradeEdited(["const pets = [];", ""], ["pets.push(pet);", ""]);
    expect(parts[1].checks[0].failure.headline).toMatch(/pets.* missing/);
  });

  test("gives no points for a test that passes before any code is written", async () => {
    const { gradeEdited } = await broughtIn({
      "answer.js": DOUBLE,
      "a.test.js": `${REQUIRE}it("is there", () => expect(typeof double).toBe("function")); it("of 2", () => expect(double(2)).toBe(4));`,
    });
    expect((await gradeEdited(["n * 2", "n"])).score).toBe(0);
  });

  test("makes no part of a function that the starter has already", async () => {
    const { parts, gradeEdited } = await broughtIn({
      "answer.ts": "export const one = () => 1;\nexport const two = () => 2;",
      "start.ts": "export const one = () => 1;\nexport const two = () => 0;",
      "a.test.ts":
        'import { one, two } from "./start"; it("a", () => expect(one()).toBe(1)); it("b", () => expect(two()).toBe(2));',
    });
    expect(parts).toMatchObject([{ id: "two", points: 100 }]);
    expect((await gradeEdited(["export const one", "const one"])).score).toBe(100);
  });

  test("runs tests in order if they build on one another", async () => {
    const { parts, choices } = await broughtIn({
      "answer.js": "let n = 0;\nexports.add = (by) => (n += by);\nexports.total = () => n;",
      "a.test.js":
        'const { add, total } = require("./answer"); it("a", () => expect(add(2)).toBe(2)); it("b", () => expect(total()).toBe(2));',
    });
    expect(parts).toMatchObject([{ id: "add", points: 100 }]);
    expect(choices).toContainEqual(expect.stringContaining("in order, as one part"));
  });

  test("leaves a skipped test skipped if even the solution cannot finish it", async () => {
    const { choices, read } = await broughtIn({
      "answer.js": "exports.count = (n) => { let at = 0; while (at < n) at++; return at; };",
      "a.test.js":
        'const { count } = require("./answer");\nit("a", () => expect(count(2)).toBe(2));\nxit("b", () => expect(count(1e12)).toBe(1e12));',
    });
    expect(choices).toContainEqual(expect.stringMatching(/Still skipped.*a\.test\.js:3/));
    expect(read("tests/task/public.spec.ts")).toContain('it.skip("b"');
  });

  test.for([
    [
      "a test that the solution fails",
      { "a.test.js": `${REQUIRE}it("a", () => double(1));\nxit("b", () => expect(double(2)).toBe(5));` },
      /^a\.test\.js:3: the solution fails .*expected 4 to be 5/,
    ],
    [
      "a starter that is finished",
      { "start.js": DOUBLE, "a.test.js": `${REQUIRE}it("a", () => expect(double(1)).toBe(2));` },
      /^start\.js: this starter passes every test/,
    ],
  ])("names %s, and writes nothing", async ([, more, message]) => {
    const files = { "answer.js": DOUBLE, ...more };
    const course = scratchFolder(files);
    await expect(broughtIn(files, course)).rejects.toThrow(message);
    expect(readdirSync(course).sort()).toEqual(Object.keys(files).sort());
  });
});
