import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import { unavailable } from "./expect.js";

type Spy = typeof import("@vitest/spy");
const AVAILABLE = ["fn", "isMockFunction", "clearAllMocks", "resetAllMocks", "restoreAllMocks"];

let freshSpy: (() => Spy) | undefined;

/** The package keeps each mock for ever, and through it a student's whole sandbox. A copy of it can be let go. */
function copyOfSpy(): Spy {
  const source = (): string => readFileSync(createRequire(import.meta.url).resolve("@vitest/spy"), "utf8");
  freshSpy ??= compileFunction(`"use strict";${source().replace(/^export \{/m, "return {")}`) as () => Spy;
  return freshSpy();
}

/** Vitest's `vi`, as far as it means anything when the code under test is in a sandbox: mock functions to pass in. */
export function createVi(): object {
  let spy: Spy | undefined;
  const get = (_target: object, key: string | symbol): unknown => {
    if (key === "spyOn") return unavailable("vi.spyOn", "use vi.fn for a callback, and converse for what is printed");
    if (!AVAILABLE.includes(key as string)) return unavailable(`vi.${String(key)}`);
    spy ??= copyOfSpy();
    return Reflect.get(spy, key);
  };
  return new Proxy({}, { get });
}
