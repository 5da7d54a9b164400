import { ERROR_CLASSES } from "./describe.js";
import { HOLE, type Kind, type Operation } from "./wire.js";

/** Has the other side do something to its original of an object. */
export type Remote = (operation: Operation, operands: unknown[]) => unknown;

const TYPED_ARRAYS: Record<string, new (length: number) => object> = {
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
};

/** To `expect`, an object with such a member is a matcher, which could declare itself equal to anything. */
function harmless(key: unknown): string {
  return key === "asymmetricMatch" ? "asymmetricMatch_" : `${key}`;
}

/** Defines rather than assigns, so that a key such as `__proto__` is a key like any other. */
function define(owner: object, key: unknown, value: unknown, enumerable: boolean = true): void {
  Reflect.defineProperty(owner, `${key}`, { value, enumerable, writable: true, configurable: true });
}

function mirrorFunction(name: unknown, remote: Remote): object {
  function mirror(...values: unknown[]): unknown {
    return remote(new.target ? "construct" : "call", [mirror, ...values]);
  }
  define(mirror, "name", `${name}`, false);
  return mirror;
}

function mirrorPrototype([name, ...members]: unknown[], parent: object, remote: Remote): object {
  const prototype = Object.create(parent);
  function namesake(): void {}
  define(namesake, "name", `${name}`, false);
  namesake.prototype = prototype;
  define(prototype, "constructor", namesake, false);
  for (let at = 0; at < members.length; at += 2) {
    const key = harmless(members[at]);
    const method: PropertyDescriptor = {
      writable: true,
      value(...values: unknown[]): unknown {
        return remote("invoke", [this, key, ...values]);
      },
    };
    const accessor: PropertyDescriptor = {
      get(): unknown {
        return remote("get", [this, key]);
      },
      set(value: unknown): void {
        remote("set", [this, key, value]);
      },
    };
    Reflect.defineProperty(prototype, key, { configurable: true, ...(members[at + 1] ? method : accessor) });
  }
  return prototype;
}

function parentFrom(prototype: unknown): object {
  if (typeof prototype === "object" && prototype !== null) return prototype;
  return Object.hasOwn(ERROR_CLASSES, `${prototype}`) ? ERROR_CLASSES[`${prototype}`].prototype : Object.prototype;
}

/** An object of the right kind, still empty where it could hold others. `items` has only its primitives yet. */
export function createShell(kind: Kind, items: unknown[], prototype: unknown, remote: Remote): object {
  switch (kind) {
    case "array":
      return [];
    case "map":
      return new Map();
    case "set":
      return new Set();
    case "date":
      return new Date(0);
    case "regexp":
      return new RegExp(`${items[0]}`, `${items[1]}`);
    case "typed":
      return new (Object.hasOwn(TYPED_ARRAYS, `${items[0]}`) ? TYPED_ARRAYS[`${items[0]}`] : Array)(items.length - 1);
    case "function":
      return mirrorFunction(items[0], remote);
    case "prototype":
      return mirrorPrototype(items, parentFrom(prototype), remote);
    case "error": {
      const error = Object.setPrototypeOf(new Error(), parentFrom(prototype));
      // This side's stack says nothing about the other's error, and must not be shown to it.
      define(error, "stack", `${items[0]}: ${items[1]}`, false);
      return error;
    }
    default:
      return Object.create(parentFrom(prototype));
  }
}

function fillFields(owner: object, items: unknown[]): void {
  const fields = new Map<string, unknown>();
  for (let at = 0; at < items.length; at += 2) fields.set(harmless(items[at]), items[at + 1]);
  for (const key of Object.keys(owner)) if (!fields.has(key)) Reflect.deleteProperty(owner, key);
  for (const [key, value] of fields) define(owner, key, value);
}

/** Gives an object the contents that the other side's has, in place. */
export function fill(target: object, kind: Kind, items: unknown[]): void {
  if (kind === "array" && Array.isArray(target)) {
    target.length = 0;
    for (let at = 0; at < items.length; at++) if (items[at] !== HOLE) target[at] = items[at];
    target.length = items.length;
  } else if (kind === "map" && target instanceof Map) {
    target.clear();
    for (let at = 0; at < items.length; at += 2) target.set(items[at], items[at + 1]);
  } else if (kind === "set" && target instanceof Set) {
    target.clear();
    for (const item of items) target.add(item);
  } else if (kind === "date" && target instanceof Date) {
    target.setTime(Number(items[0]));
  } else if (kind === "typed") {
    Object.assign(target, items.slice(1));
  } else if (kind === "error") {
    define(target, "name", `${items[0]}`, false);
    define(target, "message", `${items[1]}`, false);
    fillFields(target, items.slice(2));
  } else if (kind === "object") {
    fillFields(target, items);
  }
}
