import type { Fault } from "../fault.js";
import type { GuestTopic } from "../protocol.js";

export type HostFunction = (topic: string, text?: string, isJson?: true) => string;

// Taken now, before any student's code can replace them.
export const { parse, stringify } = JSON;
const { apply } = Reflect;
const OriginalError = Error;
const includes: (text: string, part: string) => boolean = Function.prototype.call.bind(String.prototype.includes);

let host: HostFunction;

export function connectTo(hostFunction: HostFunction): void {
  host = hostFunction;
}

/** Sends the host a request. Text goes as it is, because JSON is slow in here; a NUL would cut that short. */
export function ask<Answer>(topic: GuestTopic, detail?: unknown): Answer {
  const isText = typeof detail === "string" && !includes(detail, "\0");
  const answer =
    detail === undefined ? host(topic) : isText ? host(topic, detail) : host(topic, stringify(detail), true);
  return answer && parse(answer);
}

export function stackHere(): string {
  return `${new OriginalError().stack}`;
}

/** The host unwinds the engine, so this does not return and cannot be caught. */
export function stop(fault: Fault): never {
  return ask("stop", { stack: stackHere(), ...fault }) as never;
}

/** In Node, a promise that fails with nobody waiting for it ends the program. This engine would pass over it. */
export function unawaited(value: unknown): void {
  if (!(value instanceof Promise)) return;
  value.catch((error) => {
    const { name = "", message = `${error}`, stack } = error instanceof Error ? error : {};
    stop({ kind: "uncaught", name, message, stack });
  });
}

export type Callable = (...values: unknown[]) => unknown;

export function call(callee: Callable, self: unknown, values: unknown[]): unknown {
  return apply(callee, self, values);
}
