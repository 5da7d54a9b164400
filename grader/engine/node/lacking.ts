import type { Surroundings } from "./capabilities/capability.js";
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
