import { CAPABILITIES } from "../../../api/capabilities/all.js";
import type { Supplied, Surroundings } from "../../../api/capabilities/capability.js";
import { addMembers } from "../../../api/capabilities/lazily.js";
import type { ServiceReply, Sighting } from "../protocol.js";
import { packCopies, unpackCopies } from "../values/table.js";
import { ask, type Callable, stackHere, stop, unawaited } from "./host.js";
import { library } from "./libraries.js";

export const guestProcess: Record<string, unknown> = {};
/** What can be imported besides files, by its name without `node:`. */
export const builtInModules: Record<string, unknown> = Object.assign(Object.create(null), { process: guestProcess });
export const supplied: Supplied[] = [];

/** Stands for one function of a capability's service, which runs outside the sandbox. */
function remoteFunction(topic: `${string}.${string}`): Callable {
  return (...values) => {
    const isBare = values.length === 0 || (values.length === 1 && typeof values[0] === "string");
    const reply = ask<ServiceReply | undefined>(topic, isBare ? values[0] : packCopies(values));
    if (reply?.thrown) throw unpackCopies(reply.thrown)[0];
    return reply?.answer;
  };
}

// Compiled imports then take it as it is. Otherwise they would copy it, and so load all that is lazy in it.
Object.defineProperties(guestProcess, { __esModule: { value: true }, default: { value: guestProcess } });

function noteReading(name: string): void {
  ask("sighting", { kind: "built-in", name, stack: stackHere() } satisfies Sighting);
}

export function installCapabilities(): void {
  const around: Surroundings = { stop, library, unawaited, noteReading, lineOffers: [] };
  Object.assign(globalThis, { process: guestProcess });
  for (const [name, { supply }] of Object.entries(CAPABILITIES)) {
    const one = supply(new Proxy({}, { get: (_, method) => remoteFunction(`${name}.${String(method)}`) }), around);
    supplied.push(one);
    addMembers(globalThis, one.globals);
    addMembers(guestProcess, one.process);
    addMembers(builtInModules, one.modules);
  }
}
