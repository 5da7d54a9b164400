import type { HandIn } from "../../model/class-download.js";
import type { ClassEntry } from "../../model/class-results.js";
import { isSameCode } from "../../model/submission.js";
import { isEmptyWork } from "../../report/statistics.js";
import { count } from "../../support/text.js";
import type { GradedAttempt, GradedWork } from "../stored-class.js";
import { isCutOff, type Lateness, latenessOf } from "./lateness.js";
import { looksAtEarlierAttempts, type Policy } from "./policy.js";
import type { Terms } from "./terms.js";

/** One attempt that might count. Without `attempt`, it is the work as the download gave it. */
interface Contender {
  attempt?: GradedAttempt;
  lateness: Lateness;
}

export interface CountedWork {
  work: GradedWork;
  lateness?: Lateness;
  note?: string;
  /** Why it is not known that this is the attempt that counts, each a whole sentence. */
  pending?: string[];
}

const NOT_GRADED = "The policy may now count an earlier attempt, which was not graded. Run gradekit batch again.";

/** Newest first. Work that is handed in again unchanged is as old as it was. */
export function contendersOf(
  { student, submission, attempts = [] }: Omit<GradedWork, "result">,
  terms: Terms,
  policy: Policy,
): Contender[] {
  const [newest, ...earlier] = submission ? attempts : [];
  const firstOf = (attempt: GradedAttempt): HandIn | undefined =>
    earlier.findLast((other) => isSameCode(other.submission, attempt.submission));
  const own: HandIn = newest ?? { late: student.late };
  const handIn = { ...own, late: own.late || terms.onRoster.late, handedIn: own.handedIn ?? terms.onRoster.handedIn };
  const all: Contender[] = [
    { lateness: latenessOf((newest && firstOf(newest)) ?? handIn, true, terms, policy) },
    ...(looksAtEarlierAttempts(policy) ? earlier : []).map((attempt) => ({
      attempt,
      lateness: latenessOf(firstOf(attempt) ?? attempt, false, terms, policy),
    })),
  ];
  // Commits are steps of the work, so only the last one on time, and the last of each day after that, is an attempt.
  return all.filter(({ attempt, lateness }, at) => !attempt?.commit || lateness.days !== all[at - 1].lateness.days);
}

function workOf(work: GradedWork, { attempt }: Contender): GradedWork {
  if (!attempt?.result) return work;
  const { submission, gradedFile, late, result, commit } = attempt;
  return { ...work, submission, result, student: { ...work.student, gradedFile, late, ...(commit && { commit }) } };
}

/** An older starter has other text than today's, so only grading shows that it is no attempt. */
function isStarter({ attempt }: Contender): boolean {
  return attempt?.result?.score === 0 && (!!attempt.mayBeStarter || isEmptyWork(attempt.result));
}

/** Whether the policy could prefer an attempt that is only listed to the one that was chosen. */
function couldCount(absent: Lateness, chosen: Lateness, isPerfect: boolean, policy: Policy): boolean {
  if (isCutOff(absent, policy)) return false;
  if (isCutOff(chosen, policy)) return true;
  if (policy.attempt === "best") return !isPerfect;
  const isNewer = (absent.handedIn ?? "") > (chosen.handedIn ?? "");
  return policy.attempt === "lastOnTime" && !absent.days && (!!chosen.days || isNewer);
}

function absentText({ handedIn }: Lateness): string {
  const which = handedIn ? `an attempt of ${handedIn}` : "an earlier attempt";
  return `The download lists ${which}, which may be the one that counts, but does not hold it. Add it to the download. Or, to count the work that is there, add the student under daysLate or handedIn in your policy.`;
}

const WHY: Record<Policy["attempt"], string> = {
  newest: "the newest before the cut-off",
  lastOnTime: "the last that was on time",
  best: "the best after any penalty",
};

/** The attempt that counts. `entryOf` gives an attempt's marks after its penalty. Of two that are equal, the newer counts. */
export function countedWork(
  work: GradedWork,
  terms: Terms,
  policy: Policy,
  entryOf: (counted: CountedWork) => ClassEntry,
): CountedWork {
  const all = contendersOf(work, terms, policy).filter((one) => !isStarter(one));
  const accepted = all.filter(({ lateness }) => !isCutOff(lateness, policy));
  const scoreOf = (one: Contender): number =>
    entryOf({ work: workOf(work, one), lateness: one.lateness }).score ?? Number.POSITIVE_INFINITY;
  const [preferred] = {
    newest: () => [],
    // One that may have been on time is chosen too, and its mark is then pending.
    lastOnTime: () => accepted.filter(({ lateness }) => !lateness.days),
    // One that could not be graded may have been the best, so it comes first, for the teacher to look at.
    best: () =>
      accepted.toSorted((a, b) => scoreOf(b) - scoreOf(a) || Number(a.lateness.isOpen) - Number(b.lateness.isOpen)),
  }[policy.attempt]();
  const chosen = preferred ?? accepted[0] ?? all[0];
  const needed = policy.attempt === "best" ? accepted : [chosen];
  if (needed.some(({ attempt }) => attempt && !attempt.result))
    return { work, lateness: all[0].lateness, pending: [NOT_GRADED] };

  const { lateness } = chosen;
  const counted = workOf(work, chosen);
  const isPerfect = !lateness.days && counted.result.score === counted.result.maxScore;
  const isTold = terms.told.days !== undefined || terms.told.time !== undefined;
  const absent = (isTold || !work.submission ? [] : (work.absentAttempts ?? []))
    .map((attempt) => latenessOf(attempt, false, terms, policy))
    .find((other) => couldCount(other, lateness, isPerfect, policy));
  const which = lateness.handedIn ? `The one of ${lateness.handedIn}` : `Number ${all.length - all.indexOf(chosen)}`;
  const why = WHY[preferred ? policy.attempt : "newest"];
  const note = chosen.attempt && `You made ${count(all.length, "attempt")}. ${which} counts, as ${why}.`;
  return { work: counted, lateness, note, pending: absent && [absentText(absent)] };
}
