import type { ClassEntry } from "../../model/class-results.js";
import { count } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import type { GradedAttempt, GradedWork } from "../stored-class.js";
import { type Handing, isCutOff, type Lateness, latenessOf } from "./lateness.js";
import { looksAtEarlierAttempts, type Policy } from "./policy.js";

/** One attempt that might count. Without `attempt`, it is the work as the download gave it. */
interface Contender {
  attempt?: GradedAttempt;
  lateness: Lateness;
}

export interface CountedWork {
  work: GradedWork;
  lateness: Lateness;
  note?: string;
}

/** Newest first. `onRoster` is what the LMS's worksheet says about the newest. */
export function contendersOf(
  { student, submission, attempts = [] }: Omit<GradedWork, "result">,
  policy: Policy,
  onRoster: Partial<Handing> = {},
): Contender[] {
  const [newest, ...earlier] = submission ? attempts : [];
  const own = newest ?? { late: student.late };
  const handing = { ...own, late: own.late || !!onRoster.late, handedIn: own.handedIn ?? onRoster.handedIn };
  const all = [
    { lateness: latenessOf(student.id, handing, true, policy) },
    ...(looksAtEarlierAttempts(policy) ? earlier : []).map((attempt) => ({
      attempt,
      lateness: latenessOf(student.id, attempt, false, policy),
    })),
  ] as Contender[];
  // Commits are steps of the work, so only the last one on time, and the last of each day after that, is an attempt.
  return all.filter(({ attempt, lateness }, at) => !attempt?.commit || lateness.days !== all[at - 1].lateness.days);
}

function workOf(work: GradedWork, { attempt }: Contender): GradedWork {
  if (!attempt) return work;
  const { submission, gradedFile, late, result, commit } = attempt;
  if (!result)
    throw new UserError("The policy now looks at earlier attempts, which were not graded. Run gradekit batch again.");
  return { ...work, submission, result, student: { ...work.student, gradedFile, late, ...(commit && { commit }) } };
}

const WHY: Record<Policy["attempt"], string> = {
  newest: "the newest before the cut-off",
  lastOnTime: "the last that was on time",
  best: "the best after any penalty",
};

/** The attempt that counts. `entryOf` gives an attempt's marks after its penalty. Of two that are equal, the newer counts. */
export function countedWork(
  work: GradedWork,
  all: Contender[],
  policy: Policy,
  entryOf: (counted: CountedWork) => ClassEntry,
): CountedWork {
  const accepted = all.filter(({ lateness }) => !isCutOff(lateness, policy));
  const scoreOf = (one: Contender): number =>
    entryOf({ work: workOf(work, one), lateness: one.lateness }).score ?? Number.POSITIVE_INFINITY;
  const [preferred] = {
    newest: () => [],
    // One that may have been on time is chosen too, and then waits for the teacher.
    lastOnTime: () => accepted.filter(({ lateness }) => !lateness.days),
    // One that could not be graded may have been the best, so it comes first, for the teacher to look at.
    best: () =>
      accepted.toSorted((a, b) => scoreOf(b) - scoreOf(a) || Number(a.lateness.isOpen) - Number(b.lateness.isOpen)),
  }[policy.attempt]();
  const chosen = preferred ?? accepted[0] ?? all[0];
  const { lateness } = chosen;
  const which = lateness.handedIn ? `The one of ${lateness.handedIn}` : `Number ${all.length - all.indexOf(chosen)}`;
  const why = WHY[preferred ? policy.attempt : "newest"];
  const note = chosen.attempt && `You made ${count(all.length, "attempt")}. ${which} counts, as ${why}.`;
  return { work: workOf(work, chosen), lateness, note };
}
