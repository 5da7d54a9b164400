/** How much there is in a call's arguments: characters, elements, and whatever `ofNumber` makes of a number among them. */
export function sizeOf(args: readonly unknown[], ofNumber: (value: number) => number): number {
  const seen = new Set<object>();
  let size = 0;
  const add = (value: unknown): void => {
    if (typeof value === "object" && value !== null) seen.add(value);
    else size += typeof value === "string" ? value.length : 1;
  };
  for (const arg of args) {
    if (typeof arg === "number" || typeof arg === "bigint") size += ofNumber(Math.abs(Number(arg))) || 0;
    else add(arg);
  }
  for (const one of seen)
    for (const item of one instanceof Map || one instanceof Set ? one : Object.values(one)) add(item);
  return size;
}
