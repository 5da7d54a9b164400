import type { Attempt } from "../../model/class-download.js";
import { daysAfter, onTheClock } from "./clock.js";
import type { Policy } from "./policy.js";

export interface Lateness {
  /** 0 is on time. Absent where it is not known. */
  days?: number;
  /** It may be late, by an amount that only the teacher can tell. */
  isOpen: boolean;
  /** Both as they read on the policy's clock. */
  handedIn?: string;
  due?: string;
  isCommit?: boolean;
}

export type Handing = Pick<Attempt, "late" | "handedIn" | "commit">;

/** What the teacher has said of a student goes for their newest attempt, and for any other that is late and has no time. */
export function latenessOf(student: string, attempt: Handing, isNewest: boolean, policy: Policy): Lateness {
  const { graceMinutes, timeZone } = policy;
  const isTold = isNewest || (attempt.late && !attempt.handedIn);
  const [toldDays, toldTime] = isTold ? [policy.daysLate.get(student), policy.handedIn.get(student)] : [];
  if (toldDays !== undefined) return { days: toldDays, isOpen: false };
  const [due, time] = [policy.extensions.get(student) ?? policy.due, toldTime ?? attempt.handedIn];
  if (!due || !time) return { isOpen: attempt.late };
  const days = daysAfter(due, time, graceMinutes, timeZone);
  const isCommit = !toldTime && !!attempt.commit;
  return {
    days,
    isOpen: days === undefined,
    handedIn: onTheClock(time, timeZone),
    due: onTheClock(due, timeZone),
    isCommit,
  };
}

export function isCutOff({ days = 0 }: Lateness, { cutOffDays = Number.POSITIVE_INFINITY }: Policy): boolean {
  return days > cutOffDays;
}

/** Whether being late can change a mark at all. */
export function countsLateness({ percentPerDay, cutOffDays, attempt }: Policy): boolean {
  return percentPerDay > 0 || cutOffDays !== undefined || attempt === "lastOnTime";
}
