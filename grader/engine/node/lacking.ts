import type { Surroundings } from "./capability.js";
import { LACKING } from "./lacking-names.js";

/** What Node has and the sandbox lacks is there by name. To use it stops the code, and leaves the mark to the teacher. */

type Stopping = Pick<Surroundings, "stop">;

/** Much of what these lack is a fact, such as `closed`. Any stand-in would count as true, so even to read one stops. */
const HAS_STATE = /Stream$|^(Stats|Interface|FileHandle|process\.stdout)$/;

/** It can be imported and passed around, but any use of it calls `refuse`. */
export function unusable(refuse: () => never): unknown {
  return new Proxy(class {}, { get: refuse, apply: refuse, construct: refuse });
}

/** An import that is not there costs nothing until it is used. */
export function unusableModule(refuse: () => never): unknown {
  return new Proxy(function module() {}, { get: (_, key) => key === "__esModule" || unusable(refuse), apply: refuse });
}

/** `path/posix` and the like have the names of the module that they are a form of. */
export function lackingIn(label: string): string[] {
  return LACKING[label.replace(/\/(strict|posix|win32)$/, "")]?.split(/\s+/) ?? [];
}

export function lacksModule(name: string): boolean {
  return lackingIn("modules").includes(name);
}

/** Gives `owner` the names that Node's has besides. `label` is its key in the table of those. */
export function withLacking<Owner extends object>(owner: Owner, label: string, { stop }: Stopping): Owner {
  for (const name of lackingIn(label)) {
    if (name in owner) continue;
    const refuse = (): never => stop({ kind: "lacking", thing: label === "globalThis" ? name : `${label}.${name}` });
    Object.defineProperty(owner, name, {
      configurable: true,
      get: HAS_STATE.test(label) ? refuse : () => unusable(refuse),
      set(value) {
        Object.defineProperty(this, name, { value, writable: true, enumerable: true, configurable: true });
      },
    });
  }
  return owner;
}

/** Stops the code if it gives one of these options, which would change what Node does. */
export function refuseOptions(given: unknown, label: string, names: string, { stop }: Stopping): void {
  const name = typeof given === "object" && given && names.split(" ").find((one) => Reflect.get(given, one));
  if (name) stop({ kind: "lacking", thing: `the option ${name} of ${label}` });
}

/** A module with these members. Using a name that Node's does not have either stops the program, and is told so. */
export function moduleOf<Members extends object>(name: string, members: Members, around: Stopping): Members {
  const module: Members = new Proxy(withLacking(members, name, around), {
    get(target, key) {
      if (key in target || typeof key === "symbol" || key === "then") return Reflect.get(target, key);
      // Compiled imports then take it as it is. Otherwise they would copy just the members that it has.
      if (key === "__esModule") return true;
      if (key === "default") return module;
      return unusable(() => around.stop({ kind: "unsupported-import", specifier: `${name}.${key}` }));
    },
  });
  return module;
}
