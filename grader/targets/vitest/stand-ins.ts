import { PROVIDED_CALL } from "./converse.js";
import { nativeRun } from "./run.js";

/** What the solution gets under plain vitest, in place of some of Node's modules and of a provided function. */

export const MODULES_TO_STAND_IN_FOR: RegExp = /(?:fs|readline)(?:\/promises)?|(?:prompt|readline)-sync/;

function following(find: () => unknown): unknown {
  const now = (): Record<string | symbol, unknown> => find() as Record<string | symbol, unknown>;
  if (Object(now()) !== now()) return now();
  return new Proxy(now(), {
    get: (_, key) => (key === "prototype" ? now()[key] : following(() => now()[key])),
    apply: (_, self, args) => Reflect.apply(find() as () => unknown, self, args),
  });
}

/** A module such as `fs`. Each call goes to the one of the conversation that is then under way. */
export function moduleStandIn(name: string): unknown {
  return following(() => nativeRun().module(name));
}

/** Lets `converse` see and answer the calls to a provided function. */
export function watch(name: string, value: unknown): unknown {
  if (typeof value !== "function") return value;
  return new Proxy(value, {
    apply(target, self, args) {
      const call = (): unknown => Reflect.apply(target, self, args);
      const observer = Reflect.get(globalThis, Symbol.for(PROVIDED_CALL));
      return observer ? observer(name, args, call) : call();
    },
  });
}
