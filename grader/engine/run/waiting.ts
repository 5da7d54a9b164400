import { SpecClock } from "../../course/spec-timers.js";
import type { Platform } from "../platform.js";

/** The student's code, as far as a waiting test is concerned. */
export interface Awaited {
  /** Lets it go on, with its next timer if that is due within so many milliseconds. Says whether anything ran. */
  goOn(timer: number | "any"): boolean;
  /** Nothing is left to run on either side. It throws, unless the test may be waiting for something else. */
  onStandstill(): void;
}

/**
 * Runs a test to its end. Whenever it can only wait, time jumps to whichever timer is due next: the spec's or the student's.
 * So the order of events is the same on every machine, and a wait that can never end is seen at once.
 */
export function runToItsEnd(
  test: () => Promise<void>,
  clock: SpecClock,
  code: Awaited,
  platform: Platform,
): Promise<void> {
  let stopLooking: () => void;
  SpecClock.current = clock;
  const ending = new Promise<void>((resolve, reject) => {
    const whenIdle = (): void => {
      stopLooking = platform.whenIdle(whenIdle);
      try {
        const { untilNext } = clock;
        const ran = code.goOn(untilNext ?? "any");
        if (untilNext === undefined && !ran) code.onStandstill();
        else if (untilNext !== undefined && !ran) clock.runNext();
      } catch (error) {
        reject(error);
      }
    };
    stopLooking = platform.whenIdle(whenIdle);
    test().then(resolve, reject);
  });
  return ending.finally(() => {
    stopLooking();
    SpecClock.current = undefined;
  });
}
