import type { Capability, World } from "./capability.js";

type Callback = (...values: unknown[]) => unknown;

interface Timer {
  due: number;
  run(): void;
  every?: number;
  /** Whether the program waits for it before it ends. */
  holds: boolean;
  ref(): Timer;
  unref(): Timer;
}

/** A program that waits for a line gets it before any timer that is due later than this after the last line. */
const TYPING_MILLISECONDS = 5000;

/** Timers on a clock that jumps to whichever is due next, so that a pause takes no time. */
export const timersCapability: Capability<Pick<World, "pause">> = {
  types: `
    declare namespace NodeJS { interface Timeout { ref(): this; unref(): this } }
    declare function setTimeout(callback: (...values: any[]) => void, delay?: number, ...values: any[]): NodeJS.Timeout;
    declare function setInterval(callback: (...values: any[]) => void, delay?: number, ...values: any[]): NodeJS.Timeout;
    declare function setImmediate(callback: (...values: any[]) => void, ...values: any[]): NodeJS.Timeout;
    declare function clearTimeout(timer: NodeJS.Timeout | undefined): void;
    declare function clearInterval(timer: NodeJS.Timeout | undefined): void;
    declare function clearImmediate(timer: NodeJS.Timeout | undefined): void;
    declare function queueMicrotask(callback: () => void): void;`,

  serve: ({ pause }) => ({ pause: (milliseconds) => pause(Number(milliseconds) || 0) }),

  supply({ pause }, { unawaited, lineOffers }) {
    const timers = new Set<Timer>();
    let now = 0;
    let typedAt = 0;
    const wait = (milliseconds: number): void => {
      if (!(milliseconds > 0)) return;
      now += milliseconds;
      pause(milliseconds);
    };
    const schedule = (callback: Callback, delay: unknown, values: unknown[], repeats: boolean = false): Timer => {
      const milliseconds = Math.max(Number(delay) || 0, 0);
      const timer: Timer = {
        due: now + milliseconds,
        run: () => unawaited(callback(...values)),
        every: repeats ? milliseconds || 1 : undefined,
        holds: true,
        ref: () => Object.assign(timer, { holds: true }),
        unref: () => Object.assign(timer, { holds: false }),
      };
      timers.add(timer);
      return timer;
    };
    const runWaiting = (): boolean => {
      const holds = [...timers].some((timer) => timer.holds);
      const next = holds && [...timers].reduce((first, timer) => (timer.due < first.due ? timer : first));
      const isIdle = !next || next.due > Math.max(now, typedAt + TYPING_MILLISECONDS);
      if (isIdle && lineOffers.some((offer) => offer())) {
        typedAt = now;
        return true;
      }
      if (!next) return false;
      wait(next.due - now);
      if (next.every) next.due += next.every;
      else timers.delete(next);
      next.run();
      return true;
    };
    const cancel = (timer: Timer): void => void timers.delete(timer);
    const functions = {
      setTimeout: (callback: Callback, delay?: unknown, ...values: unknown[]): Timer =>
        schedule(callback, delay, values),
      setInterval: (callback: Callback, delay?: unknown, ...values: unknown[]): Timer =>
        schedule(callback, delay, values, true),
      setImmediate: (callback: Callback, ...values: unknown[]): Timer => schedule(callback, 0, values),
      clearTimeout: cancel,
      clearInterval: cancel,
      clearImmediate: cancel,
      queueMicrotask: (callback: Callback): void => unawaited(Promise.resolve().then(() => callback())),
    };
    const sleep = (delay?: unknown, value?: unknown): Promise<unknown> =>
      new Promise((resolve) => schedule(resolve as Callback, delay, [value]));
    Object.assign(functions.setTimeout, { [Symbol.for("nodejs.util.promisify.custom")]: sleep });
    // Beginners find Atomics.wait as the way to pause without await.
    const atomics = { wait: (_array: unknown, _index: number, _value: number, delay: number): void => wait(delay) };
    return {
      globals: { ...functions, Atomics: atomics },
      modules: { timers: functions, "timers/promises": { setTimeout: sleep } },
      runWaiting,
      dropWaiting: () => timers.clear(),
    };
  },
};
