/** How values are written to cross the sandbox's wall. Both sides run this same code. */

/** A JSON primitive as it is, or a tagged pair for what JSON cannot say. */
export type Wire = string | number | boolean | null | [tag: string, detail?: string | number];

export type Kind =
  "array" | "object" | "map" | "set" | "date" | "regexp" | "typed" | "error" | "function" | "prototype";

/** An object, by its number. What `items` holds depends on the kind. */
export type WireObject = [id: number, kind: Kind, items: Wire[], prototype?: Wire];

export interface Parcel {
  values: Wire[];
  objects: WireObject[];
}

/** What one side can ask the other to do with its operands. */
export type Operation = "call" | "construct" | "invoke" | "get" | "set" | "instanceof";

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
      return value === HOLE ? ["hole"] : ["symbol", value.description ?? ""];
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
  if (tag === "symbol") return Symbol.for(`${detail}`);
  return tag === "hole" ? HOLE : undefined;
}

export function perform(operation: Operation, [target, ...rest]: unknown[]): unknown {
  const callee = target as new (...values: unknown[]) => unknown;
  const owner = target as Record<string, (...values: unknown[]) => unknown>;
  switch (operation) {
    case "call":
      return Reflect.apply(callee, undefined, rest);
    case "construct":
      return Reflect.construct(callee, rest);
    case "invoke":
      return owner[rest[0] as string](...rest.slice(1));
    case "get":
      return owner[rest[0] as string];
    case "set":
      return Reflect.set(owner, rest[0] as string, rest[1]);
    case "instanceof":
      return rest[0] instanceof callee;
  }
}
