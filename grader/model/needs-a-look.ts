import { type ClassEntry, hasOutdatedOverride, TOTAL } from "./class-results.js";
import { meaningOf } from "./failure-kinds.js";

/** The grader gave no mark, nor has the teacher. Work that waits for a marker has no total either, but has parts. */
export function isNotGraded({ score, parts }: ClassEntry): boolean {
  return score === null && parts.length === 0;
}

function didNotParse({ notes, parts }: ClassEntry): boolean {
  const checks = parts.flatMap((part) => part.checks);
  return (
    notes.some(({ kind }) => kind === "syntax-error") || checks.some(({ failure }) => meaningOf(failure).isUnparsed)
  );
}

/** Why the teacher should look at some work, and what to do about it. Both are whole sentences. */
export interface Look {
  reason: string;
  advice: string;
}

const ADVICE = {
  notGraded: "Ask for the work again and grade the class once more, or mark it yourself and set the total.",
  assignmentsFault: "The fault is the assignment's. Mend the spec and grade the class once more.",
  outdated: "Read the new work. Then change the override, or reword its reason to confirm it.",
  doubt: "Look at what was handed in. If the wrong file came, ask for the right one. If the mark is unfair, change it.",
  unparsed: "Read the code. If the syntax error has cost more than it should, change the mark.",
  late: "To take marks, set a deadline with --policy, or change the total by hand, as in minus 10.",
  unmatched: "Enter the mark in the LMS by hand, or grade once more with a roster that has a row for it.",
};

/** None means that the mark can go out as it is. What a marker has dealt with is left out. */
export function looksAt(entry: ClassEntry): Look[] {
  const looks: Look[] = [];
  const add = (reason: string, advice: string): unknown => looks.push({ reason, advice });
  if (isNotGraded(entry)) {
    add(`Not graded: ${entry.reason}`, entry.isAssignmentsFault ? ADVICE.assignmentsFault : ADVICE.notGraded);
  }
  const isOutdated = hasOutdatedOverride(entry);
  if (isOutdated) add("Different work was handed in since your override, which still counts.", ADVICE.outdated);
  const total = entry.decisions?.find(({ kind, target }) => kind === "override" && target === TOTAL);
  // A teacher who has set the total has looked at the work. One who has only changed it still relies on the grader.
  const isDecided = total !== undefined && !isOutdated;
  if (!isDecided || total.by !== undefined) {
    for (const doubt of entry.doubts) add(doubt, ADVICE.doubt);
    if (didNotParse(entry)) add("The code did not parse.", ADVICE.unparsed);
  }
  if (entry.late && !isDecided && entry.daysLate === undefined && !entry.waiting)
    add(`Handed in late.${total ? "" : " No marks were taken for that."}`, ADVICE.late);
  if (entry.unmatched) add(`Not in upload.csv: ${entry.unmatched}`, ADVICE.unmatched);
  return looks.filter(({ reason }) => !entry.cleared?.includes(reason));
}

export function needsALook(entry: ClassEntry): string[] {
  return looksAt(entry).map(({ reason }) => reason);
}
