import { CAPABILITIES } from "../../../api/capabilities/all.js";
import type { Supplied } from "../../../api/capabilities/capability.js";
import type { ServiceReply } from "../protocol.js";
import { packCopies, unpackCopies } from "../values/table.js";
import { ask, type Callable, stop } from "./host.js";

export const guestProcess: Record<string, unknown> = {};
/** What can be imported besides files, by its name without `node:`. */
export const builtInModules: Map<string, unknown> = new Map([["process", guestProcess]]);
export const supplied: Supplied[] = [];

/** Stands for one function of a capability's service, which runs outside the sandbox. */
function remoteFunction(topic: `${string}.${string}`): Callable {
  return (...values) => {
    const isText = values.length === 1 && typeof values[0] === "string";
    const reply = ask<ServiceReply | undefined>(topic, isText ? values[0] : values.length > 0 && packCopies(values));
    if (reply?.thrown) throw unpackCopies(reply.thrown)[0];
    return reply?.answer;
  };
}

export function installCapabilities(): void {
  for (const [name, { supply }] of Object.entries(CAPABILITIES)) {
    const one = supply(new Proxy({}, { get: (_, method) => remoteFunction(`${name}.${String(method)}`) }), stop);
    supplied.push(one);
    Object.assign(globalThis, { process: guestProcess }, one.globals);
    Object.assign(guestProcess, one.process);
    for (const [specifier, module] of Object.entries(one.modules ?? {})) builtInModules.set(specifier, module);
  }
}
