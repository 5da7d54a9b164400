export type Callable = (...values: unknown[]) => unknown;

/** Functions count too. */
export function isObject(value: unknown): value is object {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

/** Defines rather than assigns, so that a key such as `__proto__` is a key like any other. */
export function define(owner: object, key: PropertyKey, value: unknown, enumerable: boolean = false): object {
  Reflect.defineProperty(owner, key, { value, enumerable, writable: true, configurable: true });
  return owner;
}

/** An object whose members are each made when they are first used. */
export function lazily(makers: Record<string, () => unknown>): Record<string, unknown> {
  const members = {};
  for (const [name, make] of Object.entries(makers)) {
    let made: { value: unknown } | undefined;
    Object.defineProperty(members, name, {
      enumerable: true,
      configurable: true,
      get() {
        made ??= { value: make() };
        return made.value;
      },
      set(value) {
        made = { value };
      },
    });
  }
  return members;
}

/** Like `Object.assign`, but it leaves lazy members unmade. */
export function addMembers<Owner extends object>(owner: Owner, members: object = {}): Owner {
  return Object.defineProperties(owner, Object.getOwnPropertyDescriptors(members));
}

/** Like `Object.assign`, but as with a built-in's own methods, `for…in` does not list them. */
export function replaceMethods(owner: object, methods: object): void {
  for (const name of Reflect.ownKeys(methods)) {
    const value = Reflect.get(methods, name);
    Object.defineProperty(owner, name, { value, writable: true, configurable: true, enumerable: false });
  }
}

/** What `wrap` makes of each of these functions, under the same name and perhaps a suffix. */
export function wrapEach(
  functions: object,
  wrap: (run: Callable, name: string) => Callable,
  suffix: string = "",
): Record<string, Callable> {
  return Object.fromEntries(Object.entries(functions).map(([name, run]) => [name + suffix, wrap(run, name)]));
}
