import { type QueuedTimer, TimerQueue } from "../../../support/timer-queue.js";
import type { Supplied, Surroundings, World } from "../capability.js";
import { withLacking } from "../lacking.js";
import { type Callable, lazily } from "../members.js";
import type * as library from "./atomics.library.js";

interface Timer extends QueuedTimer {
  id: number;
  /** Whether the program waits for it before it ends. */
  holds: boolean;
  ref(): Timer;
  unref(): Timer;
  hasRef(): boolean;
  refresh(): Timer;
  close(): void;
  [Symbol.toPrimitive](): number;
}

/** Immediates take no time, but a chain of them must not keep the timers waiting for ever. */
const IMMEDIATES_PER_MILLISECOND = 100;
const LONGEST_DELAY = 2 ** 31 - 1;
/** A program that waits for a line gets it before any timer that is due later than this after the last line. */
const TYPING_MILLISECONDS = 5000;

/** Timers on a clock that jumps to whichever is due next, so that a pause takes no time. */
export function supplyTimers({ pause }: Pick<World, "pause">, around: Surroundings): Supplied {
  const { unawaited, lineOffers } = around;
  const queue = new TimerQueue<Timer>();
  let [typedAt, made, immediatesRun] = [0, 0, 0];
  const wait = (milliseconds: number): void => {
    if (!(milliseconds > 0)) return;
    queue.now += milliseconds;
    pause(milliseconds);
  };
  /** An immediate has no delay at all, and so runs before a timer that was set at the same time. */
  const schedule = (callback: Callable, delay: number, values: unknown[], repeats: boolean = false): Timer => {
    if (typeof callback !== "function") throw new TypeError('The "callback" argument must be of type function.');
    const timer: Timer = {
      id: ++made,
      delay,
      repeats,
      due: 0,
      run: () => unawaited(callback(...values)),
      holds: true,
      ref: () => Object.assign(timer, { holds: true }),
      unref: () => Object.assign(timer, { holds: false }),
      hasRef: () => timer.holds,
      refresh: () => queue.start(timer),
      close: () => void queue.timers.delete(timer),
      [Symbol.toPrimitive]: () => timer.id,
    };
    return queue.start(timer);
  };
  const delayOf = (given: unknown): number => {
    const delay = Math.trunc(Number(given));
    return delay >= 1 && delay <= LONGEST_DELAY ? delay : 1;
  };
  const runWaiting = (): boolean => {
    const { now, timers } = queue;
    const next = [...timers].some((timer) => timer.holds) && queue.next;
    const isIdle = !next || next.due > Math.max(now, typedAt + TYPING_MILLISECONDS);
    if (isIdle && lineOffers.some((offer) => offer())) {
      typedAt = now;
      return true;
    }
    if (!next) return false;
    wait(next.due > now ? next.due - now : Number(++immediatesRun % IMMEDIATES_PER_MILLISECOND === 0));
    queue.run(next);
    return true;
  };
  const cancel = (given: Timer | number | string | undefined): void => {
    const timer = typeof given === "object" ? given : [...queue.timers].find(({ id }) => id === Number(given));
    queue.timers.delete(timer as Timer);
  };
  const functions = {
    setTimeout: (callback: Callable, delay?: unknown, ...values: unknown[]): Timer =>
      schedule(callback, delayOf(delay), values),
    setInterval: (callback: Callable, delay?: unknown, ...values: unknown[]): Timer =>
      schedule(callback, delayOf(delay), values, true),
    setImmediate: (callback: Callable, ...values: unknown[]): Timer => schedule(callback, 0, values),
    clearTimeout: cancel,
    clearInterval: cancel,
    clearImmediate: cancel,
  };
  const queueMicrotask = (callback: Callable): void => unawaited(Promise.resolve().then(() => callback()));
  const after = (delay: number, value: unknown, { ref = true } = {}): Promise<unknown> =>
    new Promise((resolve) => Object.assign(schedule(resolve as Callable, delay, [value]), { holds: ref }));
  const promises = {
    setTimeout: (delay?: unknown, value?: unknown, options?: object) => after(delayOf(delay), value, options),
    setImmediate: (value?: unknown, options?: object) => after(0, value, options),
    async *setInterval(delay?: unknown, value?: unknown, options?: object): AsyncGenerator<unknown> {
      for (;;) yield await after(delayOf(delay), value, options);
    },
    scheduler: { wait: (delay: unknown) => after(delayOf(delay), undefined), yield: () => after(0, undefined) },
  };
  for (const name of ["setTimeout", "setImmediate"] as const)
    Object.assign(functions[name], { [Symbol.for("nodejs.util.promisify.custom")]: promises[name] });
  // Beginners find Atomics.wait as the way to pause without await.
  const atomics = { wait: (_array: unknown, _index: number, _value: number, delay: number): void => wait(delay) };
  return {
    globals: Object.assign(
      lazily({
        Atomics: () =>
          withLacking({ ...around.library<typeof library>("atomics").SINGLE_THREADED, ...atomics }, "Atomics", around),
      }),
      { ...functions, queueMicrotask },
    ),
    modules: { timers: withLacking({ ...functions, promises }, "timers", around), "timers/promises": promises },
    runWaiting,
    // Node takes a delay of 0 for 1, and fake timers do not.
    timersDue: () => [...queue.timers].map(({ due, delay, repeats }) => (delay > 1 || repeats ? due - queue.now : 0)),
    dropWaiting: () => queue.timers.clear(),
  };
}
