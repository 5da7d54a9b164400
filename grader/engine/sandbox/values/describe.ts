import { HOLE, type Kind, MAX_VALUES, TooLarge } from "./wire.js";

export const ERROR_CLASSES: Record<string, ErrorConstructor> = {
  Error,
  TypeError,
  RangeError,
  SyntaxError,
  ReferenceError,
  EvalError,
  URIError,
};

export interface Description {
  kind: Kind;
  items: unknown[];
  /** A class's prototype, or the name of a built-in error. */
  prototype?: unknown;
}

function elementsOf(array: unknown[]): unknown[] {
  if (array.length > MAX_VALUES) throw new TooLarge();
  const items: unknown[] = [];
  for (let at = 0; at < array.length; at++) items[at] = at in array ? array[at] : HOLE;
  return items;
}

function fieldsOf(owner: object, keys: string[] = Object.keys(owner)): unknown[] {
  const items: unknown[] = [];
  for (const key of keys) items.push(key, (owner as Record<string, unknown>)[key]);
  return items;
}

function prototypeOf(owner: object): unknown {
  const prototype = Object.getPrototypeOf(owner);
  if (prototype === null || prototype === Object.prototype) return undefined;
  return Object.keys(ERROR_CLASSES).find((name) => ERROR_CLASSES[name].prototype === prototype) ?? prototype;
}

/** A class, as its name and then each member's name with whether it is a method. */
export function describePrototype(prototype: object): Description {
  const items: unknown[] = [`${prototype.constructor?.name}`];
  for (const [key, { value, get }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (key !== "constructor" && (get || typeof value === "function")) items.push(key, typeof value === "function");
  }
  return { kind: "prototype", items, prototype: prototypeOf(prototype) };
}

/** An object's contents as a flat list. Of an array only the elements count, and of an object its enumerable fields. */
export function describeObject(value: object): Description {
  if (Array.isArray(value)) return { kind: "array", items: elementsOf(value) };
  if (typeof value === "function") return { kind: "function", items: [`${value.name}`] };
  if (value instanceof Map) return { kind: "map", items: [...value].flat() };
  if (value instanceof Set) return { kind: "set", items: [...value] };
  if (value instanceof Date) return { kind: "date", items: [value.getTime()] };
  if (value instanceof RegExp) return { kind: "regexp", items: [value.source, value.flags] };
  if (ArrayBuffer.isView(value) && !(value instanceof DataView)) {
    return { kind: "typed", items: [value.constructor.name, ...elementsOf(value as unknown as unknown[])] };
  }
  const prototype = prototypeOf(value);
  if (!(value instanceof Error)) return { kind: "object", items: fieldsOf(value), prototype };
  return { kind: "error", items: [`${value.name}`, `${value.message}`, ...fieldsOf(value)], prototype };
}
