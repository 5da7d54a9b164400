import type { ModuleBody } from "../../../../sandbox/guest/modules.js";
import type { Links } from "../../../../sandbox/protocol.js";
import { BUSY, type Progress, RUNNER } from "../protocol.js";
import { GLOBALS, PACKAGES } from "./packages.js";
import { Runner } from "./runner.js";
import { noteAssertion, state } from "./state.js";
import { noticingUse } from "./uses.js";

/** The test runner's side inside the sandbox, and how it is joined to the sandbox's modules. */

declare function defineModule(name: string, links: Links, body: ModuleBody): void;

const { stringify } = JSON;
let runner: Runner;
/** What the test file's body gave back: the promise of its end. */
let ending: unknown;

/** Takes the place of `defineModule` for the student's test files, so that they alone can import the packages. */
function defineTests(name: string, links: Links, body: ModuleBody): void {
  defineModule(name, links, (require, hooks) => {
    const withPackages = (specifier: string): unknown =>
      /^(solution|student)\//.test(`${links[specifier]}`)
        ? noticingUse(require(specifier) as object)
        : (PACKAGES.get(specifier.replace(/^node:/, "")) ?? require(specifier));
    ending = body(Object.assign(withPackages, require), hooks);
  });
}

/**
 * Defines a module whose export `next` runs the tests of the module `tests` as far as their next report.
 * The exports of the module `code` become globals, for tests that forget to import them.
 */
function defineRunner(name: string, tests: string, code?: string): void {
  defineModule(name, { tests, code }, (require, hooks) => {
    let deliver: (progress: string) => void;
    let resume: (answer: boolean) => void = () =>
      void runner.run(async () => {
        await require.start("code");
        const exported = Object.entries(code ? noticingUse(require("code") as object) : {});
        Object.assign(globalThis, Object.fromEntries(exported.filter(([key]) => !(key in globalThis))));
        require("tests");
        return ending;
      });
    const report = (progress: Progress): Promise<boolean> =>
      new Promise((resolve) => {
        resume = resolve;
        deliver(stringify({ ...progress, calls: state.calls, usesCode: state.usesCode }));
        Object.assign(state, { calls: "", callCount: 0 });
      });
    state.stopFor = hooks.lacking;
    state.noteBusy = () => hooks.note(BUSY);
    runner = new Runner(report, (statement) => hooks.note(`${statement}`));
    require.module.exports.next = (answer: boolean): Promise<string> =>
      new Promise((resolve) => {
        deliver = resolve;
        resume(answer);
      });
  });
}

// The hooks of the events that a test file reports.
const outsideTests = { statement: (site: number): void => runner.reach(site) };
const assertions = { statement: noteAssertion };
Object.assign(globalThis, GLOBALS, { [RUNNER]: { defineTests, defineRunner, outsideTests, assertions } });
// These would tell where a function stands in the teacher's file.
for (const name of ["fileName", "lineNumber", "columnNumber"]) Reflect.deleteProperty(Function.prototype, name);
