import { join } from "node:path";
import type { HandPart, StudentMarks } from "../../model/by-hand.js";
import { TOTAL, targetOfPart } from "../../model/class-results.js";
import { sumOfPoints } from "../../model/result.js";
import type { GradedWork } from "../stored-class.js";
import { commentsOn, hashOfWork } from "./comments.js";
import { conflictsIn, conflictText, targetText } from "./conflicts.js";
import { MARKING, markingFilesIn, readMarking } from "./files.js";
import type { HandMarks } from "./hand-marks.js";
import { Ledger } from "./ledger.js";
import { type Named, underPresentIds } from "./new-ids.js";
import { withEdits } from "./rubric.js";

function rubricMarks(work: GradedWork, ledger: Ledger, parts: HandPart[]): Pick<StudentMarks, "chosen" | "doubts"> {
  const doubts: string[] = [];
  const chosen = parts.flatMap(({ id, rubric }) => {
    const marked = ledger.standing({ kind: "rubric", of: work.student.id, name: id }).value;
    if (!marked) return [];
    if (marked.hash !== hashOfWork(work))
      doubts.push(`The marks for ${id} were given to other work than this. They still count.`);
    const items = rubric.map((item) => item.id).filter((item) => marked.items.includes(item));
    for (const item of marked.items.filter((item) => !items.includes(item))) {
      doubts.push(`The item "${item}" was chosen for ${id}, but is no longer in its rubric.`);
    }
    return items.length > 0 ? [[id, items] as const] : [];
  });
  return { chosen: Object.fromEntries(chosen), doubts };
}

/** A regrade can bring other work, or other parts, than a changed mark was checked against. */
function doubtsAboutChanges(work: GradedWork, ledger: Ledger, parts: HandPart[]): string[] {
  const worth = new Map([
    [TOTAL, sumOfPoints([work.result.maxScore, ...parts.map(({ points }) => points)])],
    ...work.result.parts.map(({ id, maxScore }) => [targetOfPart(id), maxScore] as const),
    ...parts.map(({ id, points }) => [id, points] as const),
  ]);
  return ledger.list("mark", work.student.id).flatMap(({ name, value }) => {
    const [change, most] = [`The change to ${targetText(name)}`, worth.get(name)];
    if (!value) return [];
    if (most === undefined) return `${change} does not count, since this work has no such part.`;
    if (typeof value.mark === "number" && value.mark > most)
      return `${change} gives more than the ${most} that it is worth now.`;
    return value.hash === hashOfWork(work) ? [] : `${change} was made for other work than this. It still counts.`;
  });
}

function marksOf(work: GradedWork, ledger: Ledger, parts: HandPart[]): StudentMarks {
  const { id } = work.student;
  const { chosen, doubts } = rubricMarks(work, ledger, parts);
  const comments = commentsOn(work, ledger).map(({ comment }) => comment);
  doubts.push(...doubtsAboutChanges(work, ledger, parts));
  if (comments.some(({ isOutdated }) => isOutdated)) doubts.push("A comment is on code that has changed since.");
  doubts.push(...conflictsIn(ledger, parts, ["comment"], id).map(conflictText));
  const aboutItems = Object.entries(chosen).flatMap(([part, items]) =>
    conflictsIn(ledger, parts, ["item"], part).filter(({ key }) => items.includes(key.name)),
  );
  const conflicts = [...conflictsIn(ledger, parts, ["rubric", "mark"], id), ...aboutItems].map(conflictText);
  // New work deserves a new look, even for the same reason.
  const cleared = ledger.list("cleared", id).filter(({ value }) => value?.hash === hashOfWork(work));
  return { chosen, comments, cleared: cleared.map(({ name }) => name), doubts, conflicts };
}

/** What the actions come to. `policyParts` are the parts as the policy has them. */
export function handMarksOf(ledger: Ledger, policyParts: HandPart[], warnings: string[] = []): HandMarks {
  const parts = policyParts.map((part) => withEdits(part, ledger));
  const rules = ledger
    .list("mark")
    .flatMap(({ of, name, value }) =>
      value ? { student: of, target: name, mark: value.mark, reason: value.reason } : [],
    );
  return { parts, rules, ledger, warnings, of: (work) => marksOf(work, ledger, parts) };
}

/** All that was done on the review page for the class in this output folder. With `people`, it follows a new id. */
export function readHandMarks(folder: string, parts: HandPart[], people: readonly Named[] = []): HandMarks {
  const { actions, warnings } = readMarking(markingFilesIn(join(folder, MARKING)));
  return handMarksOf(new Ledger(underPresentIds(actions, people)), parts, warnings);
}
