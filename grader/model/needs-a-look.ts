import { type ClassEntry, hasOutdatedOverride, TOTAL } from "./class-results.js";
import { meaningOf } from "./failure-kinds.js";
import { type Flag, flag, nameOfFlag } from "./flag.js";
import { isNotGraded } from "./result.js";

function didNotParse({ notes, parts }: ClassEntry): boolean {
  const checks = parts.flatMap((part) => part.checks);
  return (
    notes.some(({ kind }) => kind === "syntax-error") || checks.some(({ failure }) => meaningOf(failure).isUnparsed)
  );
}

export interface AdvisedFlag extends Flag {
  /** What to do about it, in whole sentences. */
  advice: string;
}

const ADVICE = {
  notGraded: "Ask for the work again and grade the class once more, or mark it yourself and set the total.",
  assignmentsFault: "The fault is the assignment's. Fix the spec and grade the class once more.",
  outdated: "Read the new work. Then change the override, or reword its reason to confirm it.",
  doubt: "Look at what was handed in. If the wrong file came, ask for the right one. If the mark is unfair, change it.",
  unparsed: "Read the code. If the syntax error has cost more than it should, change the mark.",
  late: "To take marks, set a deadline with --policy, or change the total by hand, as in minus 10.",
  unmatched: "Enter the mark in the LMS by hand, or grade once more with a roster that has a row for it.",
};

const ADVICE_BY_KIND: Partial<Record<Flag["kind"], string>> = {
  "missing-item":
    "Choose from the rubric again, or put the item in the policy. If the mark is right without it, say that it is dealt with.",
  "outdated-change": ADVICE.outdated,
  "outdated-comment": "Read the new work. Then keep, reword or delete the comment.",
  "outdated-rubric": "Read the new work, and check the rubric's items against it.",
  "replaced-change": "If both should count, put their sum in that row. Otherwise remove one of them.",
};

/** Every reason for a look, dealt with or not. */
export function everyFlagOn(entry: ClassEntry): AdvisedFlag[] {
  const flags: AdvisedFlag[] = [];
  const add = (one: Flag, advice: string): unknown => flags.push({ ...one, advice });
  if (isNotGraded(entry)) {
    const advice = entry.isAssignmentsFault ? ADVICE.assignmentsFault : ADVICE.notGraded;
    add(flag("not-graded", `Not graded: ${entry.reason}`), advice);
  }
  const isOutdated = hasOutdatedOverride(entry);
  if (isOutdated)
    add(
      flag("outdated-override", "Different work was handed in since your override, which still counts."),
      ADVICE.outdated,
    );
  const totals = entry.decisions?.filter(({ kind, target }) => kind === "override" && target === TOTAL) ?? [];
  const isDecided = totals.length > 0 && !isOutdated;
  // A teacher who has set the total has looked at the work. One who has only changed it still relies on the grader.
  const isSet = isDecided && totals.some(({ by }) => by === undefined);
  for (const one of entry.flags)
    if (!isSet || one.kind === "replaced-change") add(one, ADVICE_BY_KIND[one.kind] ?? ADVICE.doubt);
  if (!isSet && didNotParse(entry)) add(flag("syntax-error", "The code did not parse."), ADVICE.unparsed);
  if (entry.late && !isDecided && entry.daysLate === undefined && !entry.waiting)
    add(flag("late", `Handed in late.${totals.length > 0 ? "" : " No marks were taken for that."}`), ADVICE.late);
  if (entry.unmatched) add(flag("unmatched", `Not in upload.csv: ${entry.unmatched}`), ADVICE.unmatched);
  return flags;
}

/** None means that the mark can go out as it is. What a marker has dealt with is left out. */
export function openFlagsOn(entry: ClassEntry): AdvisedFlag[] {
  return everyFlagOn(entry).filter((one) => !entry.clearedFlags?.includes(nameOfFlag(one)));
}

/** Adds the fields that give an entry's flags as sentences. */
export function withFlagsInWords(entry: ClassEntry): ClassEntry {
  const cleared = everyFlagOn(entry).filter((one) => entry.clearedFlags?.includes(nameOfFlag(one)));
  const doubts = entry.flags.map(({ reason }) => reason);
  return { ...entry, doubts, cleared: cleared.length > 0 ? cleared.map(({ reason }) => reason) : undefined };
}

export function needsALook(entry: ClassEntry): string[] {
  return openFlagsOn(entry).map(({ reason }) => reason);
}
