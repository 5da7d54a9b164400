import { describe, expect, test } from "vitest";
import { drafted } from "../../../../support/existing-exercise.js";

const ANSWER = "function f(n) { return n; }\nmodule.exports = { f };\n";
const specFor = (top, tests) =>
  drafted({ "answer.js": ANSWER, "a.test.js": `const { f } = require("./answer");\n${top}\n${tests}\n` }).spec;
const inTest = (top, code) => specFor(top, `it("a", () => { const s = f(1); ${code}; });`);

describe("tests and hooks", () => {
  test.for([
    ['xit("a", function () { f(); });', 'it("a", () => { f(); });'],
    ['xdescribe("d", () => { test.only("a", () => f(), 500); });', 'describe("d", () => { test("a", () => f()); });'],
    ['context("d", () => { specify("a", () => f()).timeout(5); });', 'describe("d", () => { it("a", () => f()); });'],
    ['test.skip.each([1])("%s", (n) => f(n));', 'test.each([1])("%s", (n) => f(n));'],
    ['it("later"); it("a", () => f());', 'it.todo("later");'],
    [
      'before("title", function () { this.timeout(5); this.n = 1; }); it("a", () => f());',
      "beforeAll(() => {  shared.n = 1; });",
    ],
    ['let g; beforeEach(() => g = f); it("a", () => g());', "beforeEach(() => { g = f; });"],
    ['it("a", (done) => { f().then(() => done()); });', "withDone((done) => { f().then(() => done()).catch(done); })"],
    ['it("a", () => { f().then(g => g); });', "async () => { await f().then(g => g); }"],
    ['it("a", () => { total = f(); });', "let total;"],
    ['it("a", () => f(Math.random()));', "f(random.fraction())"],
  ])("%s", ([written, converted]) => {
    expect(specFor("", written)).toContain(converted);
  });

  test("makes a describe of a test of node:test that holds others", () => {
    const spec = specFor(
      'const test = require("node:test");',
      'test("d", async (t) => { await t.test("a", { skip: true }, () => f()); });',
    );
    expect(spec).toContain('describe("d", async () => { test("a", () => f()); });');
  });

  test("keeps comments, and a name of the file's own that a framework has too", () => {
    const written = '// Why.\nconst context = { before: 1 };\nit("a", () => f(context.before));';
    expect(specFor("", written)).toContain(written);
  });

  test("imports what it uses, and nothing of the old framework", () => {
    const spec = inTest('const chai = require("chai"), { expect } = chai;\nchai.should();', "expect(s).to.equal(1)");
    expect(spec).toContain('import { expect, it } from "vitest";\nimport { f } from "../../solution/task/task.js";');
    expect(spec).not.toContain("chai");
  });
});

describe("assertions and spies", () => {
  const CHAI = 'const chai = require("chai"); const should = chai.should();';
  const SINON = 'const sinon = require("sinon");';
  const MOCK = 'const { mock } = require("node:test");';
  test.for([
    [CHAI, "s.a.should.not.equal(2)", "expect(s.a).to.not.equal(2)"],
    ["", "expect(s.rows.length).toBe(1)", 'expect(s.rows.length, "the length of the rows").toBe(1)'],
    ["", "assert.equal(f().name, 1)", 'assert.equal(f().name, 1, "the name")'],
    ["", 'expect(f).toThrow(new Error("no"))', 'expect(f).toThrow("no")'],
    [`${CHAI} const assert = require("assert");`, "chai.assert.isArray(s)", "assert_.isArray(s)"],
    [CHAI, "should.not.exist(s)", "expect(s).to.not.exist"],
    [CHAI, "chai.assert.equal(s, 1)", " assert.equal(s, 1)"],
    [CHAI, "return s.should.eventually.equal(1)", "s.then((value) => expect(value).equal(1))"],
    [CHAI, 'return expect(s).to.be.rejectedWith("no")', 'expect(s).rejects.toThrow("no")'],
    ['const assert = require("assert");', 'assert(1 === s, "why")', 'expect(s, "why.").toBe(1)'],
    [CHAI, "assert(s == 1); assert(s >= 2)", "assert.equal(s, 1); expect(s).toBeGreaterThanOrEqual(2)"],
    [CHAI, "assert.deepEqual([-1, { a: true }], s)", "assert.deepEqual(s, [-1, { a: true }])"],
    [CHAI, 'assert.equal(s, "one", "must be one")', 'assert.equal(s, "one", "must be one.")'],
    ["", "expect(jest.fn()).lastCalledWith(s)", "expect(vi.fn()).toHaveBeenLastCalledWith(s)"],
    [CHAI, 'chai.spy.on(console, "log")', 'vi.spyOn(console, "log")'],
    [CHAI, "chai.spy(); expect(s).to.have.been.called.exactly(3)", "expect(s).toHaveBeenCalledTimes(3)"],
    [
      CHAI,
      "chai.spy(); expect(s).to.have.been.second.called.with.exactly(7)",
      'expect(s.mock.calls[1], "the arguments").toEqual([7])',
    ],
    [
      SINON,
      'const l = sinon.stub(console, "log"); l.restore()',
      'vi.spyOn(console, "log").mockImplementation(() => {}); vi.restoreAllMocks()',
    ],
    [SINON, "expect(s.calledOnce).to.be.false", "expect(s).not.toHaveBeenCalledTimes(1)"],
    [SINON, "sinon.assert.calledWithExactly(s, 1)", "expect(s).toHaveBeenCalledWith(1)"],
    [SINON, "const c = sinon.useFakeTimers(); c.tick(5); c.restore()", "c.advanceTimersByTime(5); vi.useRealTimers()"],
    [SINON, "sinon.stub().onCall(0).returns(7)", "vi.fn().mockReturnValueOnce(7)"],
    [MOCK, "mock.fn().mock.calls.map(({ arguments: all }) => all)", "calls.map((all) => all)"],
    ['import { expectTypeOf } from "vitest";', "expectTypeOf(s).toBeNumber()", "const s = f(1);  }"],
    [MOCK, "mock.fn().mock.calls[0].arguments[1]", "vi.fn().mock.calls[0][1]"],
  ])("%s %s", ([top, written, converted]) => {
    expect(inTest(top, written)).toContain(converted);
  });
});

describe("lines that only load the student's file into a page", () => {
  const LOADING = `const fs = require("fs"), jsdom = require("mocha-jsdom");
const text = fs.readFileSync(__dirname + "/answer.js", "utf8");
`;

  test("go, from the tests and from a helper", () => {
    const { files, spec } = drafted({
      "answer.js": "function f() {}",
      "setup.js": `global.expect = require("chai").expect;\n${LOADING}jsdom({ src: text });`,
      "a.test.js": `require("./setup");\n${LOADING}describe("f", () => { jsdom({ src: text }); it("a", () => f()); });`,
    });
    expect(spec).not.toMatch(/setup|jsdom|text/);
    expect(Object.keys(files).filter((path) => path.startsWith("tests/"))).toHaveLength(1);
  });

  test("are refused if a test needs them", () => {
    expect(() => specFor(LOADING, 'it("a", () => jsdom(f()));')).toThrow("a.test.js:2: this needs a page's DOM");
  });
});

describe("what cannot be converted is told with its line", () => {
  test.for([
    ['document.querySelector("p");', "this needs a page's DOM (document)"],
    ['const { JSDOM } = require("jsdom"); it("b", () => new JSDOM());', "this needs a page's DOM (jsdom)"],
    ["global.fetch = jest.fn();", "this needs fetch or the network"],
    ['jest.mock("./other");', "the tests replace a module"],
    ['const fs = require("fs");', "the tests use fs"],
    ['const _ = require("lodash");', "the tests need the package lodash"],
    ['const data = require("./nowhere");', "there is no file ./nowhere"],
    ["unheardOf();", "unheardOf is declared neither here nor in the solution"],
    ["const = 1;", "this does not parse"],
  ])("%s", ([line, reason]) => {
    expect(() => specFor(line, 'it("a", () => f());')).toThrow(`a.test.js:2: ${reason}`);
  });

  test("but code that only asks whether there is a window is no page", () => {
    expect(inTest("", 'if (typeof window !== "undefined") window.f = f')).toContain("window.f");
  });
});
