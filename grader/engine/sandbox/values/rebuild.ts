import { define } from "../../node/members.js";
import { BUILT_IN_CLASSES } from "./describe.js";
import { crosses, type Key } from "./keys.js";
import type { Operation } from "./operations.js";
import { mirrorPromise, settleMirror } from "./promises.js";
import { HOLE, type Kind, type Lock } from "./wire.js";

/** Has the other side do something to its original of an object. */
export type Remote = (operation: Operation, operands: unknown[]) => unknown;

/** What a mirror needs of the side that it is made on. */
export interface Surroundings {
  remote: Remote;
  hasCrossed(value: unknown): boolean;
  /** The prototype of this side's copy of a provided class. */
  copyOf?(file: string, name: string): object | undefined;
}

const mirrorPrototypes = new WeakSet<object>();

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
function harmless(key: unknown): Key {
  if (typeof key === "symbol") return crosses(key) ? key : key.toString();
  return key === "asymmetricMatch" ? "asymmetricMatch_" : `${key}`;
}

function mirrorFunction(name: unknown, { remote, hasCrossed }: Surroundings): object {
  function mirror(this: unknown, ...values: unknown[]): unknown {
    if (new.target) return remote("construct", [mirror, ...values]);
    return hasCrossed(this) ? remote("apply", [mirror, this, ...values]) : remote("call", [mirror, ...values]);
  }
  define(mirror, "name", `${name}`);
  return mirror;
}

function mirrorPrototype(items: unknown[], parent: object, { remote, copyOf }: Surroundings): object {
  const [name, file, hidesState, ...members] = items;
  const copy = file ? copyOf?.(`${file}`, `${name}`) : undefined;
  if (copy && !hidesState) return copy;
  const prototype = Object.create(copy ?? parent);
  mirrorPrototypes.add(prototype);
  function namesake(): void {}
  // So that a base class finds its static members through `this.constructor`.
  const base = prototype.constructor;
  if (typeof base === "function" && base !== Object) Object.setPrototypeOf(namesake, base);
  define(namesake, "name", `${name}`);
  // What `map` or `slice` makes of an array of this class is then a plain array.
  define(namesake, Symbol.species, undefined);
  namesake.prototype = prototype;
  define(prototype, "constructor", namesake);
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

/**
 * Where to look for a member that the other side asks for. It has looked in its own subclass already, or has passed over
 * that with `super`, so to look in the mirror of the subclass would only send the question back.
 */
export function pastMirrors(target: unknown): unknown {
  let home = Object.getPrototypeOf(Object(target));
  if (!mirrorPrototypes.has(home)) return target;
  while (mirrorPrototypes.has(home)) home = Object.getPrototypeOf(home);
  return home;
}

function parentFrom(prototype: unknown): object {
  if (typeof prototype === "object" && prototype !== null) return prototype;
  return Object.hasOwn(BUILT_IN_CLASSES, `${prototype}`)
    ? BUILT_IN_CLASSES[`${prototype}`].prototype
    : Object.prototype;
}

function ofClass(collection: object, prototype: unknown): object {
  return prototype ? Object.setPrototypeOf(collection, parentFrom(prototype)) : collection;
}

/** An object of the right kind, still empty where it could hold others. `items` has only its primitives yet. */
export function createShell(kind: Kind, items: unknown[], prototype: unknown, around: Surroundings): object {
  switch (kind) {
    case "array":
      return ofClass([], prototype);
    case "map":
      return ofClass(new Map(), prototype);
    case "set":
      return ofClass(new Set(), prototype);
    case "date":
      return new Date(0);
    case "regexp":
      return new RegExp(`${items[0]}`, `${items[1]}`);
    case "typed":
      return new (Object.hasOwn(TYPED_ARRAYS, `${items[0]}`) ? TYPED_ARRAYS[`${items[0]}`] : Array)(items.length - 1);
    case "function":
      return mirrorFunction(items[0], around);
    case "promise":
      return mirrorPromise();
    case "prototype":
      return mirrorPrototype(items, parentFrom(prototype), around);
    case "error": {
      const error = Object.setPrototypeOf(new Error(), parentFrom(prototype));
      // This side's stack says nothing about the other's error, and must not be shown to it.
      define(error, "stack", `${items[0]}: ${items[1]}`);
      return error;
    }
    default:
      return Object.create(parentFrom(prototype));
  }
}

function fieldsIn(items: unknown[]): Map<Key, unknown> {
  const fields = new Map<Key, unknown>();
  for (let at = 0; at < items.length; at += 2) fields.set(harmless(items[at]), items[at + 1]);
  return fields;
}

function fillFields(owner: object, items: unknown[], before: unknown[] = []): void {
  const fields = fieldsIn(items);
  for (const key of Object.keys(owner)) if (!fields.has(key)) Reflect.deleteProperty(owner, key);
  for (const [key, value] of fields) {
    const field = Reflect.getOwnPropertyDescriptor(owner, key);
    // An accessor stays one. The other side has only its value, and may have assigned a new one.
    if (!field?.get && !field?.set) define(owner, key, value, true);
    else if (!Object.is(value, fieldsIn(before).get(key))) Reflect.set(owner, key, value);
  }
}

export function applyLock(target: object, lock: Lock): void {
  if (lock === "frozen") Object.freeze(target);
  for (const key of lock === "frozen" ? [] : lock) {
    if (Reflect.getOwnPropertyDescriptor(target, key)?.writable)
      Reflect.defineProperty(target, key, { writable: false });
  }
}

/** Gives an object the contents that the other side's has, in place. `before` is what the two last agreed on. */
export function fill(target: object, kind: Kind, items: unknown[], before?: unknown[]): void {
  if (kind === "array" && Array.isArray(target)) {
    target.length = 0;
    for (let at = 0; at < items.length; at++) if (items[at] !== HOLE) target[at] = items[at];
    target.length = items.length;
  } else if (kind === "map" && target instanceof Map) {
    // A subclass may have methods of these names.
    Map.prototype.clear.call(target);
    for (let at = 0; at < items.length; at += 2) Map.prototype.set.call(target, items[at], items[at + 1]);
  } else if (kind === "set" && target instanceof Set) {
    Set.prototype.clear.call(target);
    for (const item of items) Set.prototype.add.call(target, item);
  } else if (kind === "date" && target instanceof Date) {
    target.setTime(Number(items[0]));
  } else if (kind === "typed") {
    Object.assign(target, items.slice(1));
  } else if (kind === "error") {
    define(target, "name", `${items[0]}`);
    define(target, "message", `${items[1]}`);
    fillFields(target, items.slice(2));
  } else if (kind === "object") {
    fillFields(target, items, before);
  } else if (kind === "promise" && items.length > 0) {
    settleMirror(target, [!!items[0], items[1]]);
  }
}
