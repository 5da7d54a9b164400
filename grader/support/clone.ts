/** A deep copy of plain data. Instances of classes are left to `copyInstance`, since they may have private fields. */
export function clone(
  value: unknown,
  copyInstance: boolean = true,
  copies: Map<unknown, unknown> = new Map(),
): unknown {
  if (copyInstance && (typeof value === "function" || typeof value === "symbol"))
    throw Object.assign(new Error(`${String(value)} could not be cloned.`), { name: "DataCloneError" });
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  if (Array.isArray(value) && value.every((item) => typeof item !== "object" && typeof item !== "function"))
    return copies.set(value, value.slice()).get(value);
  const inner = (item: unknown): unknown => clone(item, copyInstance, copies);
  const begin = <Copy>(copy: Copy): Copy => {
    copies.set(value, copy);
    return copy;
  };
  if (value instanceof Date) return begin(new Date(value));
  if (value instanceof RegExp) return begin(new RegExp(value));
  if (copyInstance && value instanceof ArrayBuffer) return begin(value.slice(0));
  if (copyInstance && value instanceof Error) {
    const isBuiltIn = Reflect.get(globalThis, value.name)?.prototype instanceof Error;
    return begin(new (isBuiltIn ? Reflect.get(globalThis, value.name) : Error)(value.message));
  }
  if (ArrayBuffer.isView(value)) return begin((value as Uint8Array).slice());
  if (value instanceof Map) {
    const copy = begin(new Map());
    for (const [key, item] of value) copy.set(inner(key), inner(item));
    return copy;
  }
  if (value instanceof Set) {
    const copy = begin(new Set());
    for (const item of value) copy.add(inner(item));
    return copy;
  }
  if (!copyInstance && !Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) return value;
  const copy = begin(Array.isArray(value) ? new Array(value.length) : {}) as Record<string, unknown>;
  for (const [key, item] of Object.entries(value)) copy[key] = inner(item);
  return copy;
}
