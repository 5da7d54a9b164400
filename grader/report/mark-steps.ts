import { type ClassEntry, type ClassPart, type Decision, TOTAL } from "../model/class-results.js";
import { isNotGraded, sumOfParts, sumOfPoints } from "../model/result.js";

/** One line of the sum that leads from a student's parts to their mark. */
export interface Step {
  kind: Decision["kind"];
  label: string;
  points: number;
}

const LABELS: Partial<Record<Decision["kind"], string>> = { bonus: "Bonus", late: "Late penalty" };

/** What a decision did to its target, which is less than it asked for where a mark can go no further. */
export function effectOf({ from, to }: Decision): number {
  return sumOfPoints([to, -(from ?? 0)]);
}

/** The changes to the total, in their order. Together they are the entry's `adjustment`. */
export function stepsToTotal({ decisions = [] }: ClassEntry): Step[] {
  return decisions
    .filter(({ target }) => target === TOTAL)
    .map((decision) => ({
      kind: decision.kind,
      label: LABELS[decision.kind] ?? "Teacher's change to the total",
      points: effectOf(decision),
    }));
}

/** The mark that may go out. There is none while it is pending. */
export function finalMark({ score, waiting }: ClassEntry): number | null {
  return waiting ? null : score;
}

export function markSoFar(entry: ClassEntry): number | null {
  return isNotGraded(entry) ? null : (entry.score ?? sumOfPoints([sumOfParts(entry.parts), entry.adjustment ?? 0]));
}

/** What the grader gave, without any person's marks or decisions. */
export function automaticTotal({ parts }: ClassEntry): number | null {
  const marks = parts.filter(({ rubric }) => !rubric).map(({ score, automaticScore = score }) => automaticScore);
  return marks.length > 0 ? sumOfPoints(marks) : null;
}

/** The items of a rubric count down from all the points, or up from none. Here they went past the other end. */
export function isRubricCut({ rubric = [], score, automaticScore = score, maxScore }: ClassPart): boolean {
  const points = rubric.map((item) => item.points);
  return rubric.length > 0 && [0, maxScore].every((start) => sumOfPoints([start, ...points]) !== automaticScore);
}

/** The overrides and waivers, as against what follows from the policy. */
export function isTeachersOwn({ kind }: Decision): boolean {
  return kind === "override" || kind === "waiver";
}
