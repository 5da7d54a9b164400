import { DateTime } from "luxon";
import { UserError } from "../../support/user-error.js";

/** Times are ISO 8601 text. One without an offset is on the clock of `zone`. The machine's own zone is never used. */

const DAY = 24 * 60 * 60 * 1000;
const OFFSET = /T.*(?:Z|[+-]\d\d:?\d\d)$/;

/** The moments that a time can mean, the earliest first. There are two in the hour that a clock change repeats. */
function momentsOf(time: string, zone: string | undefined): DateTime[] {
  const hasOffset = OFFSET.test(time);
  if (hasOffset && !zone)
    throw new UserError(`The policy needs a timeZone, such as America/New_York, to place the time ${time}.`);
  const moment = DateTime.fromISO(time, { zone: zone ?? "utc", locale: "en-US" });
  return hasOffset ? [moment] : moment.getPossibleOffsets().sort((a, b) => +a - +b);
}

export function isBefore(time: string, other: string, zone: string | undefined): boolean {
  return momentsOf(time, zone)[0] < momentsOf(other, zone)[0];
}

/** The clock of the zone in which each day ends last. */
const LAST_ZONE = "UTC-12";

/** The end of some days and minutes after a time, in milliseconds. Without a zone, when that has passed everywhere. */
export function momentAfter(time: string, days: number, minutes: number, zone: string = LAST_ZONE): number {
  const start = momentsOf(time, zone).at(-1) as DateTime;
  return Math.max(+start.plus({ days }), +start.plus({ minutes }));
}

/** `2026-10-31 20:00`, with seconds only where there are any. */
export function onTheClock(time: string, zone: string | undefined): string {
  return time.includes("T") ? momentsOf(time, zone)[0].toFormat("yyyy-MM-dd HH:mm:ss").replace(/:00$/, "") : time;
}

/** Nothing where a date without a time of day does not settle it. A repeated hour is read in the student's favour. */
export function daysAfter(
  due: string,
  time: string,
  graceMinutes: number,
  zone: string | undefined,
): number | undefined {
  if (!time.includes("T")) {
    const [least, most] = ["00:00:00", "23:59:59"].map((clock) =>
      daysAfter(due, `${time}T${clock}`, graceMinutes, zone),
    );
    return least === most ? least : undefined;
  }
  const [deadline, handedIn] = [momentsOf(due, zone).at(-1) as DateTime, momentsOf(time, zone)[0]];
  if (handedIn <= deadline.plus({ minutes: graceMinutes })) return 0;
  // Days are counted on the face of the clock, so one of 23 or 25 hours is still one day.
  const face = (moment: DateTime): number => +moment.setZone("utc", { keepLocalTime: true });
  return Math.max(1, Math.ceil((face(handedIn) - face(deadline)) / DAY));
}
