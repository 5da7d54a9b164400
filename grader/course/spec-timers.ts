import { type QueuedTimer, TimerQueue } from "../support/timer-queue.js";

type Callback = (...values: unknown[]) => void;

/** The timers that a spec sets during one check. */
export class SpecClock extends TimerQueue {
  /** The clock of the check that is running. Without one, a spec's timers are the host's own. */
  static current: SpecClock | undefined;

  /** The milliseconds until the next timer is due, if there is one. */
  get untilNext(): number | undefined {
    const { next } = this;
    return next && Math.max(0, next.due - this.now);
  }

  set(run: () => void, delay: unknown, repeats: boolean): object {
    return this.start({ run, repeats, delay: Math.max(Number(delay) || 0, repeats ? 1 : 0), due: 0 });
  }

  runNext(): void {
    this.run(this.next as QueuedTimer);
  }
}

function setter(repeats: boolean): (callback: Callback, delay?: number, ...values: unknown[]) => object {
  return (callback, delay, ...values) =>
    SpecClock.current?.set(() => callback(...values), delay, repeats) ??
    (repeats ? setInterval : setTimeout)(callback, delay, ...values);
}

function clear(timer: unknown): void {
  if (!SpecClock.current?.timers.delete(timer as QueuedTimer)) clearTimeout(timer as number);
}

/** What a spec finds under the names of Node's timer functions. */
export const SPEC_TIMERS = {
  setTimeout: setter(false),
  setInterval: setter(true),
  setImmediate: (callback: Callback, ...values: unknown[]): object => setter(false)(callback, 0, ...values),
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
};

const sleep = (delay?: number, value?: unknown): Promise<unknown> =>
  new Promise((resolve) => SPEC_TIMERS.setTimeout(resolve, delay, value));

export const SPEC_TIMER_MODULES: Record<string, object | undefined> = {
  "node:timers": SPEC_TIMERS,
  "node:timers/promises": { setTimeout: sleep, setImmediate: (value?: unknown) => sleep(0, value) },
};
