import { type Callable, tell } from "./host.js";

interface Timer {
  due: number;
  run(): void;
  every?: number;
  /** Whether the program waits for it. */
  holds: boolean;
  ref(): Timer;
  unref(): Timer;
}

const timers = new Set<Timer>();
let now = 0;

export function pause(milliseconds: number): void {
  if (!(milliseconds > 0)) return;
  now += milliseconds;
  tell("pause", milliseconds);
}

function schedule(callback: Callable, delay: unknown, values: unknown[], repeats: boolean): Timer {
  const wait = Math.max(Number(delay) || 0, 0);
  const timer: Timer = {
    due: now + wait,
    run: () => callback(...values),
    every: repeats ? wait || 1 : undefined,
    holds: true,
    ref: () => Object.assign(timer, { holds: true }),
    unref: () => Object.assign(timer, { holds: false }),
  };
  timers.add(timer);
  return timer;
}

export function hasTimers(): boolean {
  for (const { holds } of timers) if (holds) return true;
  return false;
}

export function clearTimers(): void {
  timers.clear();
}

/** Jumps the clock to the next timer, so that a pause takes no time. */
export function runNextTimer(): void {
  let next: Timer | undefined;
  for (const timer of timers) if (!next || timer.due < next.due) next = timer;
  if (!next) return;
  pause(next.due - now);
  if (next.every) next.due += next.every;
  else timers.delete(next);
  next.run();
}

function cancel(timer: Timer): void {
  timers.delete(timer);
}

export const timerGlobals = {
  setTimeout: (callback: Callable, delay?: unknown, ...values: unknown[]): Timer =>
    schedule(callback, delay, values, false),
  setInterval: (callback: Callable, delay?: unknown, ...values: unknown[]): Timer =>
    schedule(callback, delay, values, true),
  setImmediate: (callback: Callable, ...values: unknown[]): Timer => schedule(callback, 0, values, false),
  clearTimeout: cancel,
  clearInterval: cancel,
  clearImmediate: cancel,
  queueMicrotask: (callback: Callable): void => void Promise.resolve().then(() => callback()),
};

export const timerPromises = {
  setTimeout: (delay?: unknown, value?: unknown): Promise<unknown> =>
    new Promise((resolve) => schedule(resolve as Callable, delay, [value], false)),
};
