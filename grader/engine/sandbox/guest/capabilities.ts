import type { Supplied, Surroundings } from "../../node/capability.js";
import { ERROR_CLASSES } from "../../node/coded-error.js";
import { SUPPLIERS } from "../../node/guest.js";
import { lacksModule, unusableModule, withLacking } from "../../node/lacking.js";
import { addMembers } from "../../node/members.js";
import type { ServiceReply } from "../protocol.js";
import { packCopies } from "../values/table.js";
import { report } from "./events.js";
import { ask, type Callable, stackHere, stop, unawaited } from "./host.js";
import { library } from "./libraries.js";

export const guestProcess: Record<string, unknown> = {};
/** What can be imported besides files, by its name without `node:`. */
const builtInModules: Record<string, unknown> = Object.assign(Object.create(null), { process: guestProcess });
export const supplied: Supplied[] = [];

/** Stands for one function of a capability's service, which runs outside the sandbox. */
function remoteFunction(topic: `${string}.${string}`): Callable {
  return (...values) => {
    const isBare = values.length === 0 || (values.length === 1 && typeof values[0] === "string");
    const reply = ask<ServiceReply | undefined>(topic, isBare ? values[0] : packCopies(values));
    if (!reply?.thrown) return reply?.answer;
    const { name, message, fields } = reply.thrown;
    // Made on this side, the error knows the line of the program that caused it.
    throw Object.assign(new (ERROR_CLASSES[name] ?? Error)(message), fields);
  };
}

// Compiled imports then take it as it is. Otherwise they would copy it, and so load all that is lazy in it.
Object.defineProperties(guestProcess, { __esModule: { value: true }, default: { value: guestProcess } });

function noteReading(name: string): void {
  report({ kind: "built-in", name, stack: stackHere() });
}

/** Enough to show that a function prints, where no check looks at what it prints. The rest would only cost it steps. */
const FEW_PRINTS = 10;
let printsLeft = Infinity;

export function hearPrints(which: "all" | "a few"): void {
  printsLeft = which === "all" ? Infinity : FEW_PRINTS;
}

/** The module of Node's with this name, if the sandbox has it or owns up to lacking it. */
export function builtInModule(specifier: string): unknown {
  const name = specifier.replace(/^node:/, "");
  const lacking = (): unknown => unusableModule(() => stop({ kind: "lacking", thing: `node:${name}` }));
  return builtInModules[name] ?? (lacksModule(name) ? lacking() : undefined);
}

export function installCapabilities(): void {
  const isHeard = (): boolean => printsLeft-- > 0;
  const around: Surroundings = { stop, library, unawaited, noteReading, isHeard, lineOffers: [] };
  Object.assign(globalThis, { process: guestProcess });
  for (const [name, supply] of Object.entries(SUPPLIERS)) {
    const service = new Proxy({}, { get: (_, method) => remoteFunction(`${name}.${String(method)}`) });
    const one = supply(service as never, around);
    supplied.push(one);
    addMembers(globalThis, one.globals);
    addMembers(guestProcess, one.process);
    addMembers(builtInModules, one.modules);
  }
  guestProcess.getBuiltinModule = builtInModule;
  withLacking(globalThis, "globalThis", around);
  withLacking(guestProcess, "process", around);
}
