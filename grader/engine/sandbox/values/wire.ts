import { WELL_KNOWN, wellKnownName } from "./keys.js";

/** How values are written to cross the sandbox's wall. Both sides run this same code. */

/** A JSON primitive as it is, or a tagged pair for what JSON cannot say. */
export type Wire = string | number | boolean | null | [tag: string, detail?: string | number];

export type Kind =
  "array" | "object" | "map" | "set" | "date" | "regexp" | "typed" | "error" | "function" | "prototype" | "promise";

/** What cannot be assigned to: all of an object, or its fields of these names. */
export type Lock = "frozen" | string[];

/** An object, by its number. What `items` holds depends on the kind. */
export type WireObject = [id: number, kind: Kind, items: Wire[], prototype?: Wire, lock?: Lock];

export interface Parcel {
  values: Wire[];
  objects: WireObject[];
}

export const MAX_VALUES = 200_000;
export const HOLE: unique symbol = Symbol("hole");

export class TooLarge extends Error {}

export function encodePrimitive(value: unknown): Wire {
  switch (typeof value) {
    case "number":
      if (Object.is(value, -0)) return ["number", "-0"];
      return Number.isFinite(value) ? value : ["number", `${value}`];
    case "bigint":
      return ["bigint", `${value}`];
    case "symbol":
      if (value === HOLE) return ["hole"];
      return wellKnownName(value) ? ["well-known", wellKnownName(value)] : ["symbol", value.description ?? ""];
    case "undefined":
      return ["undefined"];
    default:
      return value as Wire;
  }
}

export function decodePrimitive(wire: Wire): unknown {
  if (wire === null || typeof wire !== "object") return wire;
  const [tag, detail] = wire;
  if (tag === "number") return Number(detail);
  if (tag === "bigint") return BigInt(`${detail}`);
  if (tag === "well-known") return WELL_KNOWN.get(`${detail}`);
  if (tag === "symbol") return Symbol.for(`${detail}`);
  return tag === "hole" ? HOLE : undefined;
}

/**
 * Whether JSON can say a value as it is. A call that passes only such values, or lists of them, needs no parcel. That is
 * one of the short cuts in docs/performance.md.
 */
export function isPlain(value: unknown): boolean {
  if (typeof value === "number") return value > 0 ? value < Infinity : Object.is(value, 0);
  return typeof value === "string" || typeof value === "boolean";
}

export function isPlainOrList(value: unknown): boolean {
  if (!Array.isArray(value)) return isPlain(value);
  // `every` would pass over a hole.
  return value.length <= 1000 && Object.isExtensible(value) && !value.includes(undefined) && value.every(isPlain);
}
