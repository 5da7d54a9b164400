import "./events.js";
import { clearAllMocks, fn, isMockFunction, resetAllMocks, restoreAllMocks, spyOn } from "@vitest/spy";
import * as chai from "chai";
import { mock, onTestFinished } from "./context.js";
import { declarer, hookDeclarers } from "./declare.js";
import { expect } from "./expect.js";
import { looseAssert, strictAssert } from "./node-assert.js";
import { unavailable } from "./state.js";

const [test, describe] = [declarer(false), declarer(true)];
const declarers = { test, it: test, describe, suite: describe, ...hookDeclarers() };
const spies = {
  fn,
  spyOn,
  isMockFunction,
  clearAllMocks,
  resetAllMocks,
  restoreAllMocks,
  mocked: (spy: unknown) => spy,
};
const vi = new Proxy(spies, { get: (_, name) => Reflect.get(spies, name) ?? unavailable(`vi.${String(name)}`) });
/** It checks types, and so does nothing when it is run, whatever is asked of it. */
const expectTypeOf: () => unknown = new Proxy(() => expectTypeOf, { get: (_, key) => key !== "then" && expectTypeOf });
const vitest = { ...declarers, expect, expectTypeOf, assert: chai.assert, chai, vi, onTestFinished };

/** What a test file can import, by its name without `node:`. */
export const PACKAGES: Map<string, object> = new Map([
  ["vitest", vitest],
  ["@jest/globals", { ...vitest, jest: vi }],
  ["chai", { ...chai, expect }],
  ["test", Object.assign(declarer(false), declarers, { mock })],
  ["assert", looseAssert],
  ["assert/strict", strictAssert],
]);

/** What a test file finds if it forgets an import. */
export const GLOBALS: object = {
  ...declarers,
  expect,
  vi,
  assert: Object.assign(chai.assert.bind(null), chai.assert, looseAssert),
};
