import type { TraceEvent } from "../protocol.js";
import { state } from "./graded.js";
import { ask, stringify } from "./host.js";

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

function show(value: unknown, room: { items: number } = { items: MOST_ITEMS }, depth = 0): string {
  if (typeof value === "string") return stringify(value.slice(0, LONGEST_TEXT));
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Promise) return "a promise";
  if (value instanceof Error || value instanceof RegExp || value instanceof Date) return `${value}`;
  if (depth === DEEPEST) return "…";
  const inner = (item: unknown): string => show(item, room, depth + 1);
  const list = <Item>(items: Iterable<Item>, each: (item: Item) => string): string => {
    const shown: string[] = [];
    for (const item of items) {
      if (room.items-- <= 0) return [...shown, "…"].join(", ");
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

function valuesOf(variables: Record<string, () => unknown>): TraceEvent["variables"] {
  return Object.entries(variables).flatMap(([name, read]): TraceEvent["variables"] => {
    try {
      if (name !== "this") return [[name, show(read())]];
      return fieldsOf(read() as object).map(([key, value]) => [`this.${key}`, show(value)]);
    } catch {
      // It has no value yet.
      return [];
    }
  });
}

let frames = 0;

/** What the additions of `trace/sites.ts` call. It gives `value` back, or for a new call that call's number. */
export function trace(
  step: TraceEvent["step"],
  site: number,
  caller: number,
  variables: Record<string, () => unknown> = {},
  value?: unknown,
): unknown {
  const frame = step === "enter" ? ++frames : caller;
  if (state.isInCheck) {
    const shown = step === "test" ? `${!!value}` : step === "value" ? show(value) : undefined;
    ask("trace", { step, site, frame, variables: valuesOf(variables), shown } satisfies TraceEvent);
  }
  return step === "enter" ? frame : value;
}
