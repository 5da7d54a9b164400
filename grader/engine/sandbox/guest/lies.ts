import { clone } from "../../../support/clone.js";
import type { Lie } from "../protocol.js";
import type { Callable } from "./host.js";

const DEEPEST_LIE = 3;

/** Another value of the same shape, so that code which only passes it on does not crash. */
function falsify(value: unknown, lesser: boolean, depth: number = 0): unknown {
  if (typeof value === "boolean") return !value;
  if (typeof value === "number") return lesser ? -value - 1 : value + 1;
  if (typeof value === "bigint") return value + 1n;
  if (typeof value === "string") return lesser ? "" : `${"#".repeat(value.length)}#`;
  if (value === null || value === undefined) return depth === 0 && lesser ? "#" : value;
  if (typeof value !== "object" || depth === DEEPEST_LIE) return value;
  const inner = (item: unknown): unknown => falsify(item, lesser, depth + 1);
  if (value instanceof Promise) return value.then((settled) => falsify(settled, lesser));
  if (Array.isArray(value)) return lesser ? value.slice(1) : value.map(inner);
  if (value instanceof Map) return new Map(lesser ? [] : [...value].map(([key, item]) => [key, inner(item)]));
  if (value instanceof Set) return new Set(lesser ? [] : [...value].map(inner));
  const fields = Object.entries(value).map(([key, item]) => [key, inner(item)]);
  return Object.assign(Object.create(Object.getPrototypeOf(value)), Object.fromEntries(fields));
}

export function callFalsely(how: Lie, run: Callable, values: unknown[]): unknown {
  if (how === "absent") return undefined;
  if (how === "no-effect") return run(...(clone(values, false) as unknown[]));
  try {
    return falsify(run(...values), how === "lesser");
  } catch {
    // Throwing is an answer too, and its opposite is not to throw.
    return undefined;
  }
}
