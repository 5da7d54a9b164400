import { clone } from "../../support/clone.js";
import type { Capability } from "./capability.js";

function nothing(): void {}

/** The rest of `process`, and Node's small globals. None of them shows anything of the real machine. */
export const processCapability: Capability = {
  types: `
    declare var process: {
      argv: string[]; env: Record<string, string | undefined>; exit(code?: number): never;
      stdout: NodeJS.WriteStream; stderr: NodeJS.WriteStream; [other: string]: any;
    };
    declare var global: typeof globalThis;
    declare var performance: { now(): number };
    declare function structuredClone<Value>(value: Value): Value;
    interface ImportMeta { url: string; dirname: string; filename: string; main: boolean }`,
  isSandboxOnly: true,

  serve: () => ({}),

  supply(_service, stop) {
    const start = Date.now();
    const uptime = (): number => (Date.now() - start) / 1000;
    const hrtime = ([seconds, nanoseconds]: number[] = [0, 0]): number[] => {
      const elapsed = uptime() - seconds - nanoseconds / 1e9;
      return [Math.floor(elapsed), Math.round((elapsed % 1) * 1e9)];
    };
    const read = (): never => stop({ kind: "unsupported-import", specifier: "process.stdin" });
    const harmless = {
      pause: nothing,
      resume: nothing,
      setEncoding: nothing,
      destroy: nothing,
      end: nothing,
      unref: nothing,
    };
    return {
      globals: {
        global: globalThis,
        performance: { now: (): number => Date.now() - start },
        structuredClone: (value: unknown): unknown => clone(value),
      },
      process: {
        argv: ["node", "main.js"],
        env: {},
        platform: "linux",
        stdin: { fd: 0, on: read, once: read, read, ...harmless },
        on: nothing,
        uptime,
        hrtime: Object.assign(hrtime, { bigint: (): bigint => BigInt(Math.round(uptime() * 1e9)) }),
        nextTick: (callback: () => void): void => queueMicrotask(callback),
        exit: (): never => stop({ kind: "exit" }),
      },
    };
  },
};
