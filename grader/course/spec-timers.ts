type Callback = (...values: unknown[]) => void;

interface Timer {
  due: number;
  run(): void;
  every?: number;
}

/** The timers that a spec sets during one check. They run in the order in which they are due, and take no real time. */
export class SpecClock {
  /** The clock of the check that is running. Without one, a spec's timers are Node's own. */
  static current: SpecClock | undefined;
  now = 0;
  private readonly timers = new Set<Timer>();

  /** The milliseconds until the next timer is due, if there is one. */
  get untilNext(): number | undefined {
    return this.next && Math.max(0, this.next.due - this.now);
  }

  private get next(): Timer | undefined {
    let first: Timer | undefined;
    for (const timer of this.timers) if (!first || timer.due < first.due) first = timer;
    return first;
  }

  set(run: () => void, delay: unknown, repeats: boolean): object {
    const milliseconds = Math.max(Number(delay) || 0, 0);
    const timer = { due: this.now + milliseconds, run, every: repeats ? milliseconds || 1 : undefined };
    this.timers.add(timer);
    return timer;
  }

  clear(timer: unknown): boolean {
    return this.timers.delete(timer as Timer);
  }

  runNext(): void {
    const timer = this.next as Timer;
    this.now = Math.max(this.now, timer.due);
    if (timer.every) timer.due += timer.every;
    else this.timers.delete(timer);
    timer.run();
  }
}

function setter(repeats: boolean): (callback: Callback, delay?: number, ...values: unknown[]) => object {
  return (callback, delay, ...values) =>
    SpecClock.current?.set(() => callback(...values), delay, repeats) ??
    (repeats ? setInterval : setTimeout)(callback, delay, ...values);
}

function clear(timer: unknown): void {
  if (!SpecClock.current?.clear(timer)) clearTimeout(timer as NodeJS.Timeout);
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
