import type { Fault } from "../fault.js";
import type { GuestTopic } from "../protocol.js";

export type HostFunction = (topicAndDetail: string) => string;

// Taken now, before any student's code can replace them.
export const { parse, stringify } = JSON;
const { apply } = Reflect;

let host: HostFunction;

export function connectTo(hostFunction: HostFunction): void {
  host = hostFunction;
}

export function tell(topic: GuestTopic, detail: unknown): void {
  host(`${topic} ${stringify(detail)}`);
}

export function ask<Answer>(topic: GuestTopic, detail: unknown): Answer {
  return parse(host(`${topic} ${stringify(detail)}`));
}

/** The host unwinds the engine, so this does not return and cannot be caught. */
export function stop(fault: Fault): never {
  return ask("stop", { ...fault, stack: new Error().stack }) as never;
}

export type Callable = (...values: unknown[]) => unknown;

export function call(callee: Callable, self: unknown, values: unknown[]): unknown {
  return apply(callee, self, values);
}
