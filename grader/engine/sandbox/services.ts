import type { World } from "../node/capability.js";
import { SERVICES } from "../node/host.js";
import { blamingTheGuest, Stopped } from "./fault.js";
import type { ServiceReply } from "./protocol.js";
import { unpackCopies } from "./values/table.js";
import type { Parcel } from "./values/wire.js";

type Service = Record<string, (...values: unknown[]) => unknown>;

/** Answers a call whose arguments are one text, a parcel, or none. */
export type Services = (topic: string, args: string | Parcel | undefined) => ServiceReply | undefined;

/** The capabilities' side outside the sandbox. The guest names the function, so nothing but a service's own is called. */
export function servicesFor(world: World): Services {
  const started = new Map<string, Service>();
  return (topic, args) => {
    const [name, method] = topic.split(".");
    if (!started.has(name) && Object.hasOwn(SERVICES, name)) started.set(name, SERVICES[name](world) as Service);
    const service = started.get(name);
    if (!service || !Object.hasOwn(service, method)) return undefined;
    const values = typeof args === "string" ? [args] : args ? blamingTheGuest(unpackCopies, args) : [];
    try {
      const answer = service[method](...values);
      return answer === undefined ? undefined : { answer };
    } catch (error) {
      if (error instanceof Stopped) throw error;
      const { name, message } = error as Error;
      return { thrown: { name, message, fields: { ...(error as Error) } } };
    }
  };
}
