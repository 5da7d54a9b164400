import type { Surroundings } from "./capabilities/capability.js";
import { unusable, withLacking } from "./lacking.js";

/** A module with these members. Using a name that Node's does not have either stops the program, and is told so. */
export function moduleOf<Members extends object>(name: string, members: Members, around: Surroundings): Members {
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
