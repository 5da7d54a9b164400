/**
 * Most calls pass only strings, numbers and lists of them. JSON carries those as they are, at a third of what a parcel
 * costs in the guest.
 */

/** Whether JSON can say a value as it is. */
export function isPlain(value: unknown): boolean {
  if (typeof value === "number") return value > 0 ? value < Infinity : Object.is(value, 0);
  return typeof value === "string" || typeof value === "boolean";
}

export function isPlainOrList(value: unknown): boolean {
  if (!Array.isArray(value)) return isPlain(value);
  // `every` would pass over a hole.
  return value.length <= 1000 && !value.includes(undefined) && value.every(isPlain);
}
