import { clone } from "../../support/clone.js";
import { WORKING_FOLDER } from "../disk.js";
import type { Capability } from "./capability.js";

/** The rest of `process`, and Node's small globals. None of them shows anything of the real machine. */
export const processCapability: Capability = {
  types: `
    declare var process: {
      argv: string[]; env: Record<string, string | undefined>; exit(code?: number): never;
      stdin: NodeJS.ReadStream; stdout: NodeJS.WriteStream; stderr: NodeJS.WriteStream; [other: string]: any;
    };
    declare var __dirname: string, __filename: string;
    declare var global: typeof globalThis;
    declare var performance: { now(): number };
    declare function structuredClone<Value>(value: Value): Value;
    interface ImportMeta { url: string; dirname: string; filename: string; main: boolean }`,
  isSandboxOnly: true,

  serve: () => ({}),

  supply(_service, { stop }) {
    const start = Date.now();
    const uptime = (): number => (Date.now() - start) / 1000;
    const hrtime = ([seconds, nanoseconds]: number[] = [0, 0]): number[] => {
      const elapsed = uptime() - seconds - nanoseconds / 1e9;
      return [Math.floor(elapsed), Math.round((elapsed % 1) * 1e9)];
    };
    const atExit: (() => void)[] = [];
    const on = (event: string, listener: () => void): void => void (event === "exit" && atExit.push(listener));
    const runAtExit = (): boolean => atExit.splice(0).map((listener) => listener()).length > 0;
    const exit = (): never => {
      runAtExit();
      return stop({ kind: "exit" });
    };
    return {
      // This capability is the last to be asked, so the program has nothing else left to do.
      runWaiting: runAtExit,
      dropWaiting: () => void atExit.splice(0),
      globals: {
        global: globalThis,
        performance: { now: (): number => Date.now() - start },
        structuredClone: (value: unknown): unknown => clone(value),
      },
      process: {
        argv: ["node", "main.js"],
        env: {},
        platform: "linux",
        cwd: (): string => WORKING_FOLDER,
        on,
        once: on,
        uptime,
        hrtime: Object.assign(hrtime, { bigint: (): bigint => BigInt(Math.round(uptime() * 1e9)) }),
        nextTick: (callback: (...values: unknown[]) => void, ...values: unknown[]): void =>
          queueMicrotask(() => callback(...values)),
        exit,
      },
    };
  },
};
