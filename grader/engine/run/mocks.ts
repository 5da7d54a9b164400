import { remembered } from "../../support/remembered.js";
import type { Platform } from "../platform.js";
import { unavailable } from "./expect.js";

type Spy = typeof import("@vitest/spy");
const AVAILABLE = ["fn", "isMockFunction", "clearAllMocks", "resetAllMocks", "restoreAllMocks"];

/** The package keeps each mock for ever, and through it a student's whole sandbox. A copy of it can be let go. */
const spyMakerOf = remembered(({ assets }: Platform) => new Function(assets.spy) as () => Spy);

/** Vitest's `vi`, as far as it means anything when the code under test is in a sandbox: mock functions to pass in. */
export function createVi(platform: Platform): object {
  let spy: Spy | undefined;
  const get = (_target: object, key: string | symbol): unknown => {
    if (key === "spyOn") return unavailable("vi.spyOn", "use vi.fn for a callback, and converse for what is printed");
    if (!AVAILABLE.includes(key as string)) return unavailable(`vi.${String(key)}`);
    spy ??= spyMakerOf(platform)();
    return Reflect.get(spy, key);
  };
  return new Proxy({}, { get });
}
