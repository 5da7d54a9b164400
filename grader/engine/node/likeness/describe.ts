import { ERROR_CLASSES } from "../coded-error.js";
import { CUSTOM_INSPECT, type Likeness, type Shown, type Thing } from "./protocol.js";

/**
 * What a likeness is for. A glance leaves out what `console.log` would not get to, so a huge value costs little. With
 * "getters", each getter is called, and stands for what it gives.
 */
export type Purpose = "glance" | "show" | "getters";

const GLANCE = { depth: 3, items: 101 };
const ERRORS = Object.values(ERROR_CLASSES);
const USUAL = new Set<unknown>(
  [Object, Array, Map, Set, Date, RegExp, Promise, WeakMap, WeakSet].map((one) => one.prototype),
);

type Fields = Record<PropertyKey, unknown>;

export function tagOf(value: object): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/** Nothing shows what an iterator has left without using it up, so it is then made to give the same again. */
function peek(iterator: IterableIterator<unknown>): unknown[] {
  const rest = [...iterator];
  const again = rest.values();
  Object.defineProperty(iterator, "next", { value: () => again.next(), configurable: true, writable: true });
  return rest;
}

function functionData(value: { name: string }): unknown[] {
  const isBuiltIn = Object.getOwnPropertyDescriptor(globalThis, value.name)?.value === value;
  const isClass = !isBuiltIn && Object.getOwnPropertyDescriptor(value, "prototype")?.writable === false;
  return [`${value.name}`, isClass ? "class" : tagOf(value), isClass && `${Object.getPrototypeOf(value).name ?? ""}`];
}

function kindAndData(value: object): [kind: string, ...data: unknown[]] {
  const tag = tagOf(value);
  if (typeof value === "function") return ["function", ...functionData(value)];
  if (Array.isArray(value)) return ["Array", value.length];
  if (value instanceof Map) return ["Map", ...[...Map.prototype.entries.call(value)].flat()];
  if (value instanceof Set) return ["Set", ...Set.prototype.values.call(value)];
  if (value instanceof Date) return ["Date", value.getTime()];
  if (value instanceof RegExp) return ["RegExp", value.source, value.flags];
  if (value instanceof Error) return ["Error", `${value.name}`, `${value.message}`];
  if (value instanceof ArrayBuffer) return ["ArrayBuffer", ...new Uint8Array(value)];
  if (tag.endsWith("Array") && ArrayBuffer.isView(value))
    return ["typed", "readUInt8" in value ? "Buffer" : tag, ...(value as Uint8Array)];
  if (/^(Number|String|Boolean|BigInt)$/.test(tag)) return ["boxed", value.valueOf()];
  if (/^(Map|Set) Iterator$/.test(tag)) {
    const rest = peek(value as IterableIterator<unknown>);
    const arePairs = tag === "Map Iterator" && rest.every((item) => Array.isArray(item) && item.length === 2);
    return ["iterator", arePairs && rest.length > 0 ? "Map Entries" : tag, ...rest];
  }
  return [/^(Arguments|Promise|WeakMap|WeakSet|Generator)$/.test(tag) ? tag : "Object"];
}

/** `inspect` is handed to a value that has its own way of being shown. Without it, that way is not used. */
export function likenessOf(values: unknown[], purpose: Purpose, inspect?: (value: unknown) => string): string {
  const numbers = new Map<unknown, number>();
  const things: Thing[] = [];
  const queue: [value: object, depth: number, thing: Thing][] = [];
  const limits = purpose === "glance" ? GLANCE : { depth: Infinity, items: Infinity };

  function numbered(value: unknown, fill: (thing: Thing) => void): Shown {
    if (!numbers.has(value)) {
      numbers.set(value, things.length);
      things.push({ kind: "Object", data: [], fields: [] });
      fill(things[things.length - 1]);
    }
    return ["thing", numbers.get(value)];
  }

  function write(value: unknown, depth: number = 0): Shown {
    if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
    if (typeof value === "number")
      return Object.is(value, -0) ? ["number", "-0"] : Number.isFinite(value) ? value : ["number", `${value}`];
    if (typeof value === "symbol")
      return numbered(value, (thing) => Object.assign(thing, { kind: "symbol", data: [value.description ?? ""] }));
    if (typeof value === "bigint") return ["bigint", `${value}`];
    return value === undefined ? ["undefined"] : numbered(value, (thing) => queue.push([value, depth, thing]));
  }

  function writePrototype(prototype: object | null): Shown | undefined {
    if (prototype === null) return null;
    if (USUAL.has(prototype)) return undefined;
    const error = ERRORS.find((one) => one.prototype === prototype);
    if (error) return ["error", error.name];
    return numbered(prototype, (thing) => {
      const tag = Object.getOwnPropertyDescriptor(prototype, Symbol.toStringTag)?.value;
      const data = [`${prototype.constructor?.name}`, typeof tag === "string" && tag];
      Object.assign(thing, { kind: "class", data, prototype: writePrototype(Object.getPrototypeOf(prototype)) });
    });
  }

  function keysOf(value: object, kind: string): PropertyKey[] {
    if (kind === "typed" || kind === "boxed") return [];
    const isLong = Array.isArray(value) && value.length > limits.items;
    return isLong ? Object.keys(Array.prototype.slice.call(value, 0, limits.items)) : Reflect.ownKeys(value);
  }

  function describe(value: object, depth: number, thing: Thing): void {
    const custom = inspect && (value as Fields)[CUSTOM_INSPECT];
    const [kind, ...data] = kindAndData(value);
    const options = { depth: 2, stylize: String };
    const own =
      typeof custom === "function" && kind !== "typed" ? custom.call(value, 2 - depth, options, inspect) : value;
    if (own !== value) {
      Object.assign(thing, { kind: "custom", data: [write(own, depth)] });
      return;
    }
    const inner = (item: unknown): Shown => (depth > limits.depth ? null : write(item, depth + 1));
    Object.assign(thing, { kind, data: data.map(inner) });
    if (/^(Object|Array|Map|Set|Date|Error)$/.test(kind))
      thing.prototype = writePrototype(Object.getPrototypeOf(value));
    for (const key of keysOf(value, kind)) {
      const { enumerable, get, set } = Object.getOwnPropertyDescriptor(value, key) ?? {};
      const accessor = purpose === "getters" ? "" : `${get ? "get" : ""}${set ? "set" : ""}`;
      if (enumerable && accessor) thing.fields.push([write(key), null, accessor]);
      else if (enumerable) thing.fields.push([write(key), inner((value as Fields)[key])]);
    }
  }

  const likeness: Likeness = { values: values.map((value) => write(value)), things };
  for (const [value, depth, thing] of queue) describe(value, depth, thing);
  return JSON.stringify(likeness);
}
