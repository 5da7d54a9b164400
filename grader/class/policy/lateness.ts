import type { HandIn } from "../../model/class-download.js";
import { daysAfter, onTheClock } from "./clock.js";
import type { Policy } from "./policy.js";
import type { Terms } from "./terms.js";

export interface Lateness {
  /** 0 is on time. Absent where it is not known. */
  days?: number;
  /** It may be late, by an amount that only the teacher can tell. */
  isOpen: boolean;
  /** Why that is not known, where the download does not just call it late. A whole sentence. */
  why?: string;
  /** Both as they read on the policy's clock. */
  handedIn?: string;
  due?: string;
  isCommit?: boolean;
}

const UNREAD_EXTENSION =
  "The roster gives an extension whose date cannot be read, and the policy has none under extensions.";

/** What the teacher has said of a student goes for their newest attempt, and for any other that is late and has no time. */
export function latenessOf(attempt: HandIn, isNewest: boolean, terms: Terms, policy: Policy): Lateness {
  const { graceMinutes, timeZone } = policy;
  const { due } = terms;
  const told = isNewest || (attempt.late && !attempt.handedIn) ? terms.told : {};
  if (told.days !== undefined) return { days: told.days, isOpen: false };
  if (!due) return { isOpen: attempt.late };
  const time = told.time ?? attempt.handedIn;
  const doubt = told.time ? undefined : attempt.timeInDoubt;
  if (!time) {
    const why = doubt?.why ?? (isNewest && !attempt.late ? terms.whyTimeIsNeeded : undefined);
    return { isOpen: attempt.late || why !== undefined, why };
  }
  const daysAt = (moment: string | undefined): number | undefined =>
    moment ? daysAfter(due, moment, graceMinutes, timeZone) : 0;
  const days = daysAt(time);
  if (doubt && daysAt(doubt.earliest) !== days) return { isOpen: true, why: doubt.why };
  const handedIn = onTheClock(time, timeZone);
  if (terms.isDueInDoubt && days !== 0) return { isOpen: true, why: UNREAD_EXTENSION, handedIn };
  const isCommit = !told.time && !!attempt.commit;
  return { days, isOpen: days === undefined, handedIn, due: onTheClock(due, timeZone), isCommit };
}

export function isCutOff({ days = 0 }: Lateness, { cutOffDays = Number.POSITIVE_INFINITY }: Policy): boolean {
  return days > cutOffDays;
}

/** Whether being late can change a mark at all. */
export function countsLateness({ percentPerDay, cutOffDays, attempt }: Policy): boolean {
  return percentPerDay > 0 || cutOffDays !== undefined || attempt === "lastOnTime";
}
