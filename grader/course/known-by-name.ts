/** Whether a value's class, or one that it extends, has this name. */
export function hasClassNamed(value: unknown, name: string): boolean {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype?.constructor?.name === name || hasClassNamed(prototype, name);
}

/** A spec has one copy of a provided class and the sandbox another. This makes `instanceof` and `toThrow` take both. */
export function knownByName(provided: object, name: string): void {
  Object.defineProperties(provided, {
    // Bundling may have renamed it.
    name: { value: name },
    [Symbol.hasInstance]: {
      value(this: { name: string }, value: unknown): boolean {
        return hasClassNamed(value, this.name);
      },
    },
  });
}
