import { format, inspect } from "node:util";
import { WORKING_FOLDER } from "../disk.js";
import { BASICS_TYPES } from "../node/basics/types.host.js";
import { moduleOf } from "../node/module-of.js";
import type { Capability, Libraries } from "./capability.js";
import { lazily } from "./lazily.js";

type Any = (...values: unknown[]) => unknown;

interface Formatting {
  format(...values: unknown[]): string;
  inspect(value: unknown): string;
}

function promisify(run: Any): Any {
  return (
    Reflect.get(run, Symbol.for("nodejs.util.promisify.custom")) ??
    function promised(this: unknown, ...values: unknown[]): Promise<unknown> {
      return new Promise((resolve, reject) =>
        run.call(this, ...values, (error: unknown, value: unknown) => (error ? reject(error) : resolve(value))),
      );
    }
  );
}

/** What goes with input and files: bytes, paths, events and a little of `os`, `url`, `util` and `stream`. */
export const basicsCapability: Capability<Formatting> = {
  types: BASICS_TYPES,
  isSandboxOnly: true,

  serve: () => ({ format, inspect: (value) => inspect(value) }),

  supply(service, around) {
    const bytes = (): Libraries["buffer"] => around.library("buffer");
    const events = (): Libraries["events"] => around.library("events");
    const paths = (): Libraries["paths"] => around.library("paths");
    const coders = { TextEncoder: () => bytes().TextEncoder, TextDecoder: () => bytes().TextDecoder };
    const styleText = (_style: unknown, text: string): string => text;
    const os = { EOL: "\n", platform: () => "linux", homedir: () => WORKING_FOLDER, tmpdir: () => "/tmp" };
    const members: Record<string, () => object> = {
      buffer: () => ({ Buffer: bytes().Buffer }),
      os: () => os,
      url: () => paths().url,
      util: () =>
        Object.assign(lazily(coders), { promisify, styleText, format: service.format, inspect: service.inspect }),
      stream: () => events().stream,
      "stream/promises": () => events().streamPromises,
      "stream/consumers": () => events().streamConsumers,
    };
    const partial = Object.entries(members).map(([name, make]) => [name, () => moduleOf(name, make(), around)]);
    return {
      globals: lazily({ ...coders, Buffer: () => bytes().Buffer, URL: () => paths().URL }),
      modules: lazily({
        ...Object.fromEntries(partial),
        events: () => events().events,
        path: () => paths().path,
        "path/posix": () => paths().path,
      }),
    };
  },
};
