import { type ClassEntry, hasOutdatedOverride, TOTAL } from "./class-results.js";
import { meaningOf } from "./failure-kinds.js";

function didNotParse({ notes, parts }: ClassEntry): boolean {
  const checks = parts.flatMap((part) => part.checks);
  return (
    notes.some(({ kind }) => kind === "syntax-error") || checks.some(({ failure }) => meaningOf(failure).isUnparsed)
  );
}

/** Why the teacher should look at this work, each reason a sentence. None means that the mark can go out as it is. */
export function needsALook(entry: ClassEntry): string[] {
  const reasons = [];
  if (entry.score === null && entry.parts.length === 0) reasons.push(`Not graded: ${entry.reason}`);
  const isOutdated = hasOutdatedOverride(entry);
  if (isOutdated) {
    reasons.push(
      "Different work was handed in since your override, which still counts. Change its row, or reword its reason to confirm it.",
    );
  }
  const total = entry.decisions?.find(({ kind, target }) => kind === "override" && target === TOTAL);
  // A teacher who has set the total has looked at the work. One who has only changed it still relies on the grader.
  const isDecided = total !== undefined && !isOutdated;
  if (!isDecided || total.by !== undefined) {
    reasons.push(...entry.doubts);
    if (didNotParse(entry)) reasons.push("The code did not parse.");
  }
  if (entry.late && !isDecided && entry.daysLate === undefined && !entry.waiting)
    reasons.push(`Handed in late.${total ? "" : " No marks were taken for that."}`);
  if (entry.unmatched) reasons.push(`Not in upload.csv: ${entry.unmatched}`);
  return reasons.filter((reason) => !entry.cleared?.includes(reason));
}
