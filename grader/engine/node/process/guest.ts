import { clone } from "../../../support/clone.js";
import type { Supplied, Surroundings } from "../capability.js";
import { WORKING_FOLDER } from "../files/protocol.js";
import { moduleOf, refuseOptions, withLacking } from "../lacking.js";
import { lazily } from "../members.js";

/** The rest of `process`, and Node's small globals. None of them shows anything of the real machine. */
export function supplyProcess(_service: unknown, around: Surroundings): Supplied {
  const { stop } = around;
  const start = Date.now();
  const uptime = (): number => (Date.now() - start) / 1000;
  const hrtime = ([seconds, nanoseconds]: number[] = [0, 0]): number[] => {
    const elapsed = uptime() - seconds - nanoseconds / 1e9;
    return [Math.floor(elapsed), Math.round((elapsed % 1) * 1e9)];
  };
  const ticks: (() => unknown)[] = [];
  const runTicks = (): boolean => {
    const hasAny = ticks.length > 0;
    while (ticks.length > 0) around.unawaited(ticks.shift()?.());
    return hasAny;
  };
  let atExit: ((code: number) => void)[] = [];
  const on = (event: string, listener: () => void): object => {
    if (/^(uncaughtException|unhandledRejection)$/.test(event)) stop({ kind: "lacking", thing: `the event ${event}` });
    if (event === "exit" || event === "beforeExit") atExit.push(listener);
    return process;
  };
  const off = (_event: string, listener: unknown): object => {
    atExit = atExit.filter((other) => other !== listener);
    return process;
  };
  const runAtExit = (): boolean => atExit.splice(0).map((listener) => listener(0)).length > 0;
  const performance = withLacking({ now: (): number => Date.now() - start, timeOrigin: start }, "performance", around);
  const exit = (): never => {
    runAtExit();
    return stop({ kind: "exit" });
  };
  return {
    // This capability is the last to be asked, so the program has nothing else left to do.
    runWaiting: runAtExit,
    runTicks,
    dropWaiting: () => void [atExit, ticks].map((waiting) => waiting.splice(0)),
    modules: lazily({ perf_hooks: () => moduleOf("perf_hooks", { performance }, around) }),
    globals: {
      global: globalThis,
      performance,
      structuredClone(value: unknown, options?: object): unknown {
        refuseOptions(options, "structuredClone", "transfer", around);
        return clone(value);
      },
    },
    process: {
      argv: ["node", "main.js"],
      env: {},
      exitCode: undefined,
      platform: "linux",
      cwd: (): string => WORKING_FOLDER,
      on,
      once: on,
      addListener: on,
      off,
      removeListener: off,
      emitWarning: (warning: unknown): void => console.error(`Warning: ${warning}`),
      version: "v20.19.0",
      uptime,
      hrtime: Object.assign(hrtime, { bigint: (): bigint => BigInt(Math.round(uptime() * 1e9)) }),
      nextTick: (callback: (...values: unknown[]) => void, ...values: unknown[]): void =>
        void ticks.push(() => callback(...values)),
      exit,
    },
  };
}
