import { fn, spyOn } from "@vitest/spy";
import { declarer, hookDeclarers, type Scope } from "./declare.js";
import { expect } from "./expect.js";
import { looseAssert } from "./node-assert.js";
import { type Running, state } from "./state.js";

type Callable = (...values: unknown[]) => unknown;

/** node:test's view of one of vitest's spies. */
function asNodeMock(spy: ReturnType<typeof fn>): Callable {
  const mock = {
    get calls(): object[] {
      return spy.mock.calls.map((values, at) => ({ arguments: values, result: spy.mock.results[at].value }));
    },
    callCount: (): number => spy.mock.calls.length,
    resetCalls: spy.mockClear,
    restore: spy.mockRestore,
  };
  return Object.assign((...values: unknown[]) => (spy as Callable)(...values), { mock });
}

export const mock = {
  fn: (original?: Callable, instead?: Callable): Callable => asNodeMock(fn(instead ?? original)),
  method(owner: Record<string, Callable>, name: string, instead?: Callable): Callable {
    const spy = spyOn(owner, name);
    if (instead) spy.mockImplementation(instead);
    state.running?.afterwards.push(spy.mockRestore);
    return asNodeMock(spy as never);
  },
};

export function onTestFinished(hook: () => unknown): void {
  state.running?.afterwards.push(hook);
}

/** What a test's function is given: vitest's context and node:test's `t` in one. */
export function contextFor(name: string, running: Running, subtests: Scope): object {
  const skip = (condition?: unknown): void => {
    running.isSkipped ||= condition !== false;
  };
  return {
    ...hookDeclarers(subtests),
    get test(): unknown {
      return declarer(false, subtests);
    },
    name,
    task: { name },
    expect,
    assert: looseAssert,
    mock,
    skip,
    todo: skip,
    onTestFinished,
    plan(): void {},
    diagnostic(): void {},
  };
}
