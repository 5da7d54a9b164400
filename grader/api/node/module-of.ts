import type { Surroundings } from "../capabilities/capability.js";

/** A module with these members. Using any other stops the program, with a sentence that names it. */
export function moduleOf<Members extends object>(name: string, members: Members, { stop }: Surroundings): Members {
  const module: Members = new Proxy(members, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || key === "then") return Reflect.get(target, key);
      // Compiled imports then take it as it is. Otherwise they would copy just the members that it has.
      if (key === "__esModule") return true;
      if (key === "default") return module;
      const refuse = (): never => stop({ kind: "unsupported-import", specifier: `${name}.${key}` });
      return new Proxy(class {}, { get: refuse, apply: refuse, construct: refuse });
    },
  });
  return module;
}
