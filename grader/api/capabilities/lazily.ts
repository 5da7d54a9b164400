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
export function addMembers(owner: object, members: object = {}): void {
  Object.defineProperties(owner, Object.getOwnPropertyDescriptors(members));
}
