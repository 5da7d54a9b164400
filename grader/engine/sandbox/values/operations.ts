import type { Key } from "./keys.js";

/** What one side can ask the other to do. The first operand is the function or object, and the others follow it. */
export type Operation =
  /** Then the arguments. */
  | "call"
  | "construct"
  /** Then `this`, and the arguments. */
  | "apply"
  /** Then the prototype of a subclass, and the arguments of its `super(...)`. */
  | "extend"
  /** Then a key, and the arguments or the new value. */
  | "invoke"
  | "get"
  | "set"
  /** Then the value to test. */
  | "instanceof";

export function isOnMember(operation: Operation): boolean {
  return operation === "invoke" || operation === "get" || operation === "set";
}

/** A member is looked for from `home` on: the target itself, or one of its prototypes. */
export function perform(operation: Operation, [target, ...rest]: unknown[], home: unknown = target): unknown {
  const callee = target as new (...values: unknown[]) => unknown;
  const key = rest[0] as Key;
  switch (operation) {
    case "call":
      return Reflect.apply(callee, undefined, rest);
    case "apply":
      return Reflect.apply(callee, rest[0], rest.slice(1));
    case "construct":
      return Reflect.construct(callee, rest);
    case "extend":
      return Reflect.construct(callee, rest.slice(1), (rest[0] as object).constructor);
    case "invoke":
      return Reflect.apply(Reflect.get(home as object, key, target), target, rest.slice(1));
    case "get":
      return Reflect.get(home as object, key, target);
    case "set":
      if (Reflect.set(home as object, key, rest[1], target)) return undefined;
      throw new TypeError(`Cannot set ${String(key)}, which has only a getter or is frozen`);
    case "instanceof":
      return rest[0] instanceof callee;
  }
}
