import type { Check } from "./check.js";
import type { SpecGlobals } from "./spec-globals.js";

/** Each step runs one timer, of the spec's or of the student's. */
type Steps = Generator<void>;

/** After each timer, the spec's promises get this many turns to settle. To wait for longer would let the clock jump. */
const TURNS_FOR_PROMISES = 20;

/** In how many milliseconds each timer of either side is due, the soonest first. */
function timersDue(check: Check | undefined): number[] {
  if (!check) return [];
  const ofSpec = [...check.clock.timers].map(({ due }) => Math.max(0, due - check.clock.now));
  return [...ofSpec, ...check.timersOfStudent()].sort((a, b) => a - b);
}

/** Runs the next timer if it is due by that time, and otherwise moves the clock there. Says whether anything ran. */
function runTimerBy(check: Check, time: number): boolean {
  const { clock } = check;
  const [[due = Infinity], left] = [timersDue(check), time - clock.now];
  const wait = Math.min(due, left);
  if (wait === Infinity) return false;
  const isSpecs = due <= left && due === clock.untilNext;
  if (due <= left && !isSpecs) return check.goOn("any");
  // The student's clock has to get there too.
  if (wait > 0 && check.goOn(wait)) return true;
  if (isSpecs) clock.runNext();
  else clock.now = Math.max(clock.now, time);
  return isSpecs;
}

function* byTime(check: Check, milliseconds: number): Steps {
  const end = check.clock.now + milliseconds;
  while (runTimerBy(check, end)) yield;
}

function* toNextTimer(check: Check, times: number = 1): Steps {
  for (let left = times; left > 0 && timersDue(check).length > 0; left--) yield* byTime(check, timersDue(check)[0]);
}

const WAYS_TO_ADVANCE: Record<string, (check: Check, amount: never) => Steps> = {
  advanceTimersByTime: byTime,
  advanceTimersToNextTimer: toNextTimer,
  runAllTimers: (check) => byTime(check, Infinity),
  runOnlyPendingTimers: (check) => byTime(check, timersDue(check).at(-1) ?? 0),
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
    getTimerCount: () => timersDue(running()).length,
    clearAllTimers: chained(() => [running()?.clock.timers.clear(), running()?.timersOfStudent(true)]),
    // The student's ticks and promises have run by the time that a call returns.
    runAllTicks: () => vi,
  };
}
