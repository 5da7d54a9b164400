import { count } from "../../support/text.js";
import { momentAfter, onTheClock } from "./clock.js";
import type { Policy } from "./policy.js";
import type { ClassTimes } from "./terms.js";

const SO = "so the feedback leaves out the inputs of hidden checks.";
const SETTING = '"hideHiddenInputs: false" in your policy';

/** For how many days after a deadline the policy plans for work to come: until the cut-off, or until the penalty stops growing. */
function daysOpen({ cutOffDays, percentPerDay, mostPercent }: Policy): number {
  return cutOffDays ?? (percentPerDay > 0 ? Math.ceil(mostPercent / percentPerDay) : 0);
}

/** Says until when somebody may still hand in, if anybody may. Feedback would give the hidden checks away to them. */
export function whyStillOpen(policy: Policy | undefined, times: ClassTimes): string | undefined {
  if (times.hasUnreadExtension)
    return `The roster has an extension whose date cannot be read, ${SO} To show them, write ${SETTING}.`;
  const { due, extensionEnds = [], graceMinutes = 0, timeZone } = policy ?? {};
  const days = policy ? daysOpen(policy) : 0;
  const endOf = (deadline: string): number => momentAfter(deadline, days, graceMinutes, timeZone);
  const [last] = [...(due ? [due] : []), ...extensionEnds, ...times.extensionEnds].sort((a, b) => endOf(b) - endOf(a));
  if (last === undefined || endOf(last) < Date.now()) return undefined;
  const until = `${days > 0 ? `${count(days, "day")} after ` : ""}${onTheClock(last, timeZone)}`;
  return `Work may still come in until ${until}, ${SO} To show them, run this again after that, or write ${SETTING}.`;
}
