import { CAPABILITIES } from "../../api/capabilities/all.js";
import type { Terminal } from "../../api/capabilities/capability.js";
import { blamingTheGuest, Stopped } from "./fault.js";
import type { ServiceReply } from "./protocol.js";
import { packCopies, unpackCopies } from "./values/table.js";
import type { Parcel } from "./values/wire.js";

/** Answers a call whose arguments are one text, a parcel, or `false` for none. */
export type Services = (topic: string, args: string | Parcel | false) => ServiceReply | undefined;

/** The capabilities' side outside the sandbox. The guest names the function, so nothing but a service's own is called. */
export function servicesFor(terminal: Terminal): Services {
  const started = new Map<string, object>();
  return (topic, args) => {
    const [name, method] = topic.split(".");
    if (!Object.hasOwn(CAPABILITIES, name)) return undefined;
    const service = started.get(name) ?? CAPABILITIES[name].serve(terminal);
    started.set(name, service);
    if (!Object.hasOwn(service, method)) return undefined;
    const values = typeof args === "string" ? [args] : args ? blamingTheGuest(unpackCopies, args) : [];
    try {
      const answer = Reflect.get(service, method)(...values);
      return answer === undefined ? undefined : { answer };
    } catch (error) {
      if (error instanceof Stopped) throw error;
      return { thrown: packCopies([error]) };
    }
  };
}
