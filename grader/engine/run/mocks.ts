import { remembered } from "../../support/remembered.js";
import type { Platform } from "../platform.js";
import { pastMirrors } from "../sandbox/values/rebuild.js";
import type { Check } from "./check.js";
import { unavailable } from "./expect.js";
import { fakeTimers } from "./fake-timers.js";
import type { SpecGlobals } from "./spec-globals.js";

type Spy = typeof import("@vitest/spy");

/** The package keeps each mock for ever, and through it a student's whole sandbox. A copy of it can be let go. */
const spyMakerOf = remembered(({ assets }: Platform) => new Function(assets.spy) as () => Spy);

function mocking(spy: Spy, globals: SpecGlobals, running: () => Check | undefined, vi: object): object {
  const forAll = (["clearAllMocks", "resetAllMocks", "restoreAllMocks"] as const).map((name) => [
    name,
    () => {
      spy[name]();
      return vi;
    },
  ]);
  return {
    ...Object.fromEntries(forAll),
    fn: spy.fn,
    isMockFunction: spy.isMockFunction,
    mocked: (value: unknown) => value,
    spyOn(owner: object, key: string, ...rest: unknown[]) {
      // Only an object's own fields cross to the sandbox. So a method of the student's class becomes one.
      const isMethod = pastMirrors(owner) !== owner && !Object.hasOwn(owner, key) && rest.length === 0;
      const method = isMethod && running()?.perform("get", [owner, key]);
      if (typeof method === "function") Reflect.set(owner, key, method);
      return Reflect.apply(spy.spyOn, undefined, [globals.holderFor(owner, key), key, ...rest]);
    },
  };
}

/** Vitest's `vi`, as far as it means anything when the code under test is in a sandbox. */
export function createVi(platform: Platform, globals: SpecGlobals, running: () => Check | undefined): object {
  let members: object | undefined;
  const get = (_target: object, key: string | symbol, vi: object): unknown => {
    // `await vi.runAllTimersAsync()` gives `vi`, and asks it this.
    if (key === "then") return undefined;
    members ??= { ...mocking(spyMakerOf(platform)(), globals, running, vi), ...fakeTimers(globals, running, vi) };
    return Reflect.get(members, key) ?? unavailable(`vi.${String(key)}`);
  };
  return new Proxy({}, { get });
}
