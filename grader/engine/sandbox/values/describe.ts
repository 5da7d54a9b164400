import { ERROR_CLASSES } from "../../node/coded-error.js";
import { crosses, type Key } from "./keys.js";
import { endingOf } from "./promises.js";
import { HOLE, type Kind, type Lock, MAX_VALUES, TooLarge } from "./wire.js";

/** The classes that both sides have, and that a student's may extend. */
export const BUILT_IN_CLASSES: Record<string, { prototype: object }> = { Array, Map, Set, ...ERROR_CLASSES };

export interface Description {
  kind: Kind;
  items: unknown[];
  /** A class's prototype, or the name of a built-in class. */
  prototype?: unknown;
  lock?: Lock;
}

/** Where a class is declared that both sides have a copy of. */
export interface Origin {
  file: string;
  /** Its instances may hold more than their fields show, so only the side that made one can run its methods. */
  hidesState: boolean;
}

function elementsOf(array: unknown[]): unknown[] {
  if (array.length > MAX_VALUES) throw new TooLarge();
  const items: unknown[] = [];
  for (let at = 0; at < array.length; at++) items[at] = at in array ? array[at] : HOLE;
  return items;
}

/** A getter among the fields crosses as the value that it has for now. */
function fieldsOf(owner: object): Pick<Description, "items" | "lock"> {
  const items: unknown[] = [];
  let readOnly: string[] | undefined;
  let hasGetter = false;
  for (const key of Reflect.ownKeys(owner)) {
    const field = Reflect.getOwnPropertyDescriptor(owner, key);
    if (!field?.enumerable || !crosses(key)) continue;
    items.push(key, (owner as Record<Key, unknown>)[key]);
    if (field.writable) continue;
    hasGetter ||= !!field.get;
    if (!field.set && typeof key === "string") readOnly = [...(readOnly ?? []), key];
  }
  return { items, lock: !hasGetter && Object.isFrozen(owner) ? "frozen" : readOnly };
}

function prototypeOf(owner: object): unknown {
  const prototype = Object.getPrototypeOf(owner);
  if (prototype === null || prototype === Object.prototype) return undefined;
  return Object.keys(BUILT_IN_CLASSES).find((name) => BUILT_IN_CLASSES[name].prototype === prototype) ?? prototype;
}

function subclassOf(collection: object, builtIn: { prototype: object }): unknown {
  return Object.getPrototypeOf(collection) === builtIn.prototype ? undefined : prototypeOf(collection);
}

export function isPrototype(value: object): boolean {
  return Object.hasOwn(value, "constructor") && value.constructor?.prototype === value;
}

/** Each method or accessor that the other side may use, with whether it is a method. */
export function membersOf(prototype: object, withInherited: boolean = false): Map<Key, boolean> {
  const parent = withInherited && prototypeOf(prototype);
  const members = typeof parent === "object" ? membersOf(parent as object, true) : new Map<Key, boolean>();
  for (const key of Reflect.ownKeys(prototype)) {
    const { value, get, set } = Reflect.getOwnPropertyDescriptor(prototype, key) as PropertyDescriptor;
    // These lead to the language's own objects, which must stay out of the other side's reach.
    const isWayOut = typeof key === "string" && /^(constructor|__\w+__)$/.test(key);
    if (crosses(key) && !isWayOut && (get || set || typeof value === "function")) members.set(key, !get && !set);
  }
  return members;
}

/** A class, as its name, its origin and then its members. */
export function describePrototype(prototype: object, members: Map<Key, boolean>, origin?: Origin): Description {
  const items = [`${prototype.constructor?.name}`, origin?.file ?? "", origin?.hidesState ?? false];
  return { kind: "prototype", items: [...items, ...[...members].flat()], prototype: prototypeOf(prototype) };
}

/** An object's contents as a flat list. Of an array only the elements count, and of an object its enumerable fields. */
export function describeObject(value: object): Description {
  if (Array.isArray(value))
    return {
      kind: "array",
      items: elementsOf(value),
      prototype: subclassOf(value, Array),
      lock: Object.isFrozen(value) ? "frozen" : undefined,
    };
  if (typeof value === "function") return { kind: "function", items: [`${value.name}`] };
  if (value instanceof Promise) return { kind: "promise", items: endingOf(value) ?? [] };
  if (value instanceof Map)
    return { kind: "map", items: [...Map.prototype.entries.call(value)].flat(), prototype: subclassOf(value, Map) };
  if (value instanceof Set)
    return { kind: "set", items: [...Set.prototype.values.call(value)], prototype: subclassOf(value, Set) };
  if (value instanceof Date) return { kind: "date", items: [value.getTime()] };
  if (value instanceof RegExp) return { kind: "regexp", items: [value.source, value.flags] };
  if (ArrayBuffer.isView(value) && !(value instanceof DataView)) {
    return { kind: "typed", items: [value.constructor.name, ...elementsOf(value as unknown as unknown[])] };
  }
  const prototype = prototypeOf(value);
  const { items, lock } = fieldsOf(value);
  if (!(value instanceof Error)) return { kind: "object", items, prototype, lock };
  return { kind: "error", items: [`${value.name}`, `${value.message}`, ...items], prototype };
}
