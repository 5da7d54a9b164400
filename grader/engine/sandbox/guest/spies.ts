import { AS_USUAL } from "../protocol.js";
import { isOurOwnCall, ownersOf } from "./built-ins.js";
import { type Callable, call, stackHere } from "./host.js";

const replaced = new Set<string>();
/** The host's function that takes a path and the arguments. */
let relay: Callable | undefined;
/** To look at the stack takes built-ins, which may have spies too. */
let isLooking = false;

function replace(path: string, isShared: boolean): void {
  const [owner] = path.includes(".") ? ownersOf(path) : [globalThis];
  const key = path.replace(/.*\./, "");
  const original = Reflect.get(owner, key);
  if (typeof original !== "function") return;
  function apply(target: Callable, self: unknown, values: unknown[]): unknown {
    if (!relay || isLooking) return call(target, self, values);
    isLooking = true;
    const isHeard = !isShared || !isOurOwnCall(stackHere());
    isLooking = false;
    const answer = isHeard ? relay(path, ...values) : AS_USUAL;
    return answer === AS_USUAL ? call(target, self, values) : answer;
  }
  Reflect.set(owner, key, new Proxy(original, { apply }));
}

/** Lets a spec's spies hear the calls of these built-in functions, and answer them. Without `to`, none does any more. */
export function relayCalls(paths: [path: string, isShared: boolean][], to?: Callable): void {
  relay = to;
  for (const [path, isShared] of paths) {
    if (!replaced.has(path)) replace(path, isShared);
    replaced.add(path);
  }
}
