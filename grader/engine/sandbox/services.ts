import type { World } from "../node/capability.js";
import { SERVICES } from "../node/host.js";
import { blamingTheGuest, Stopped } from "./fault.js";
import type { ServiceReply } from "./protocol.js";
import { packCopies, unpackCopies } from "./values/table.js";
import type { Parcel } from "./values/wire.js";

/** Answers a call whose arguments are one text, a parcel, or none. */
export type Services = (topic: string, args: string | Parcel | undefined) => ServiceReply | undefined;

/** The capabilities' side outside the sandbox. The guest names the function, so nothing but a service's own is called. */
export function servicesFor(world: World): Services {
  const started = new Set<string>();
  const byTopic = new Map<string, (...values: unknown[]) => unknown>();
  const start = (name: string): void => {
    if (started.has(name) || !Object.hasOwn(SERVICES, name)) return;
    started.add(name);
    for (const [method, run] of Object.entries(SERVICES[name](world))) byTopic.set(`${name}.${method}`, run);
  };
  return (topic, args) => {
    if (!byTopic.has(topic)) start(topic.split(".")[0]);
    const run = byTopic.get(topic);
    if (!run) return undefined;
    const values = typeof args === "string" ? [args] : args ? blamingTheGuest(unpackCopies, args) : [];
    try {
      const answer = run(...values);
      return answer === undefined ? undefined : { answer };
    } catch (error) {
      if (error instanceof Stopped) throw error;
      return { thrown: packCopies([error]) };
    }
  };
}
