import type { Check } from "./check.js";
import type { SpecGlobals } from "./spec-globals.js";

/** Each step runs one timer, of the spec's or of the student's. */
type Steps = Generator<void>;

/** After each timer, the spec's promises get this many turns to settle. To wait for longer would let the clock jump. */
const TURNS_FOR_PROMISES = 20;

function* byTime(check: Check, milliseconds: number): Steps {
  const end = check.clock.now + milliseconds;
  while (check.runTimerBy(end)) yield;
}

function* toNextTimer(check: Check, times: number = 1): Steps {
  for (let left = times; left > 0 && check.timersDue().length > 0; left--) yield* byTime(check, check.timersDue()[0]);
}

const WAYS_TO_ADVANCE: Record<string, (check: Check, amount: never) => Steps> = {
  advanceTimersByTime: byTime,
  advanceTimersToNextTimer: toNextTimer,
  runAllTimers: (check) => byTime(check, Infinity),
  runOnlyPendingTimers: (check) => byTime(check, check.timersDue().at(-1) ?? 0),
};

async function letPromisesSettle(): Promise<void> {
  for (let turn = 0; turn < TURNS_FOR_PROMISES; turn++) await undefined;
}

/** The fake timers of `vi`. Both sides are on a clock of ours already, so these only set it and move it. */
export function fakeTimers(globals: SpecGlobals, running: () => Check | undefined, vi: object): object {
  const chained =
    <Values extends unknown[]>(act: (...values: Values) => unknown) =>
    (...values: Values): object => {
      act(...values);
      return vi;
    };
  const setTime = (time?: string | number | Date): void =>
    globals.freezeTime(time === undefined ? time : new Date(time).getTime());
  const advancing = Object.entries(WAYS_TO_ADVANCE).flatMap(([name, way]) => {
    const stepsFor = (amount: never): Iterable<void> => {
      const check = running();
      return check ? way(check, amount) : [];
    };
    const withPromises = async (amount: never): Promise<object> => {
      await letPromisesSettle();
      for (const _ of stepsFor(amount)) await letPromisesSettle();
      return vi;
    };
    return [
      [name, chained((amount: never) => [...stepsFor(amount)])],
      [`${name}Async`, withPromises],
    ];
  });
  return {
    ...Object.fromEntries(advancing),
    useFakeTimers: chained((options?: { now?: number | Date }) => setTime(options?.now)),
    useRealTimers: chained(() => globals.thawTime()),
    setSystemTime: chained(setTime),
    isFakeTimers: () => globals.isTimeFrozen,
    getTimerCount: () => running()?.timersDue().length ?? 0,
    clearAllTimers: chained(() => running()?.timersDue("drop")),
    // The student's ticks and promises have run by the time that a call returns.
    runAllTicks: () => vi,
  };
}
