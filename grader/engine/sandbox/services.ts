import { getOrAdd } from "../../support/remembered.js";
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
  const known = new Map<string, Service[string]>();
  const functionFor = (topic: string): Service[string] | undefined => {
    const [name, method] = topic.split(".");
    if (!Object.hasOwn(SERVICES, name)) return undefined;
    const service = getOrAdd(started, name, () => SERVICES[name](world) as Service);
    if (!Object.hasOwn(service, method)) return undefined;
    // Not under the topic as it came, which hostile code could spell in endless ways, each of which would be kept.
    return getOrAdd(known, `${name}.${method}`, () => service[method].bind(service));
  };
  return (topic, args) => {
    const serve = known.get(topic) ?? functionFor(topic);
    if (!serve) return undefined;
    const values = typeof args === "string" ? [args] : args ? blamingTheGuest(unpackCopies, args) : [];
    try {
      const answer = serve(...values);
      return answer === undefined ? undefined : { answer };
    } catch (error) {
      if (error instanceof Stopped) throw error;
      const { name, message } = error as Error;
      return { thrown: { name, message, fields: { ...(error as Error) } } };
    }
  };
}
