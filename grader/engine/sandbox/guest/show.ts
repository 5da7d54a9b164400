import { stringify } from "./host.js";

/** A function that reads each variable, by its name. */
export type Readers = Record<string, () => unknown>;

const DEEPEST = 3;
const MOST_ITEMS = 60;
const LONGEST_TEXT = 300;

/** Runs no getter, so that looking changes nothing. */
function fieldsOf(owner: object): [string, unknown][] {
  return Object.keys(owner)
    .slice(0, MOST_ITEMS)
    .flatMap((key) => {
      const field = Object.getOwnPropertyDescriptor(owner, key) ?? {};
      return "value" in field ? [[key, field.value] as [string, unknown]] : [];
    });
}

export function show(value: unknown, left: { items: number } = { items: MOST_ITEMS }, depth = 0): string {
  if (typeof value === "string") return stringify(value.slice(0, LONGEST_TEXT));
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Promise) return "a promise";
  if (value instanceof Error || value instanceof RegExp || value instanceof Date) return `${value}`;
  if (depth === DEEPEST) return "…";
  const inner = (item: unknown): string => show(item, left, depth + 1);
  const list = <Item>(items: Iterable<Item>, each: (item: Item) => string): string => {
    const shown: string[] = [];
    for (const item of items) {
      if (left.items-- <= 0) return [...shown, "…"].join(", ");
      shown.push(each(item));
    }
    return shown.join(", ");
  };
  if (Array.isArray(value)) return `[${list(value, inner)}]`;
  if (value instanceof Set) return `Set {${list(value, inner)}}`;
  if (value instanceof Map) return `Map {${list(value, ([key, item]) => `${inner(key)} => ${inner(item)}`)}}`;
  const name = Object.getPrototypeOf(value)?.constructor?.name ?? "Object";
  return `${name === "Object" ? "" : `${name} `}{${list(fieldsOf(value), ([key, item]) => `${key}: ${inner(item)}`)}}`;
}

export function valuesOf(variables: Readers = {}): [name: string, value: string][] {
  return Object.entries(variables).flatMap(([name, read]): [string, string][] => {
    try {
      if (name !== "this") return [[name, show(read())]];
      return fieldsOf(read() as object).map(([key, value]) => [`this.${key}`, show(value)]);
    } catch {
      // It has no value yet.
      return [];
    }
  });
}
