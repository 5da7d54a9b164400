import { join } from "node:path";
import type { HandPart, StudentMarks } from "../../model/by-hand.js";
import { workIdOf } from "../../model/class-download.js";
import { type Flag, flag, nameOfFlag } from "../../model/flag.js";
import type { Identities } from "../identity/identity.js";
import type { GradedWork } from "../stored-class.js";
import { doubtsAboutChanges, rulesFromPage } from "./changed-marks.js";
import { commentsOn, hashOfWork, idsOf } from "./comments.js";
import { conflictsIn, conflictText } from "./conflicts.js";
import { type Dispute, disputesIn, isTouched } from "./disputes.js";
import { MARKING, markingFilesIn, readMarking } from "./files.js";
import type { HandMarks, MarkingContext } from "./hand-marks.js";
import { Ledger } from "./ledger.js";
import { lostMarkingOf, underPresentIds } from "./owners.js";
import { withEdits } from "./rubric.js";

function rubricMarks(work: GradedWork, ledger: Ledger, parts: HandPart[]): Pick<StudentMarks, "chosen" | "flags"> {
  const flags: Flag[] = [];
  const chosen = parts.flatMap(({ id, rubric }) => {
    const marked = ledger.standing({ kind: "rubric", of: workIdOf(work.student), name: id }).value;
    if (!marked) return [];
    if (marked.hash !== hashOfWork(work))
      flags.push(
        flag("outdated-rubric", `The marks for ${id} were given to other work than this. They still count.`, id),
      );
    const items = rubric.map((item) => item.id).filter((item) => marked.items.includes(item));
    for (const item of marked.items.filter((item) => !items.includes(item))) {
      flags.push(
        flag("missing-item", `The item "${item}" was chosen for ${id}, but is not in its rubric.`, `${id}/${item}`),
      );
    }
    return items.length > 0 ? [[id, items] as const] : [];
  });
  return { chosen: Object.fromEntries(chosen), flags };
}

export function disputesAbout(
  work: GradedWork,
  { ledger, disputes }: Pick<HandMarks, "ledger" | "disputes">,
): Dispute[] {
  const chosen = (name: string): string[] =>
    ledger.standing({ kind: "rubric", of: workIdOf(work.student), name }).value?.items ?? [];
  return disputes.filter(({ touches }) => isTouched(touches, idsOf(work), chosen));
}

function marksOf(work: GradedWork, hand: Omit<HandMarks, "of">): StudentMarks {
  const { ledger, parts, context, lost } = hand;
  const ids = idsOf(work);
  const conflictsOf = (...kinds: ("rubric" | "mark" | "comment")[]): string[] =>
    ids.flatMap((id) => conflictsIn(ledger, parts, kinds, id)).map(conflictText);
  // New work deserves a new look, even for the same reason.
  const dealtWith = ids
    .flatMap((id) => ledger.list("cleared", id))
    .filter(({ value }) => value?.hash === hashOfWork(work));
  const cleared = [...new Set(dealtWith.map(({ name }) => name))];
  const { chosen, flags: onRubrics } = rubricMarks(work, ledger, parts);
  const onChanges = doubtsAboutChanges(work, ledger, context);
  const comments = commentsOn(work, ledger).map(({ comment }) => comment);
  const flags = [
    ...onRubrics,
    ...onChanges.flags,
    ...(comments.some(({ isOutdated }) => isOutdated)
      ? [flag("outdated-comment", "A comment is on code that has changed since.")]
      : []),
    ...conflictsOf("comment").map((reason) => flag("comment-conflict", reason)),
  ];
  const aboutItems = Object.entries(chosen).flatMap(([part, items]) =>
    conflictsIn(ledger, parts, ["item"], part).filter(({ key }) => items.includes(key.name)),
  );
  const missingItems = onRubrics.filter((one) => one.kind === "missing-item" && !cleared.includes(nameOfFlag(one)));
  const conflicts = [
    ...conflictsOf("rubric", "mark"),
    ...aboutItems.map(conflictText),
    ...disputesAbout(work, hand).map(({ text }) => text),
    ...missingItems.map(({ reason }) => reason),
    ...onChanges.conflicts,
  ];
  const maybeTheirs = lost
    .filter(({ maybe }) => ids.some((id) => maybe.includes(id)))
    .map(({ who }) => `The marking for ${who} may be this student's. Say in gradekit review whether it is.`);
  return { chosen, comments, cleared, flags, pending: [...onChanges.pending, ...maybeTheirs], conflicts };
}

/** What the actions come to. */
export function handMarksOf(ledger: Ledger, context: MarkingContext): HandMarks {
  const hand = {
    context,
    ledger,
    parts: context.policyParts.map((part) => withEdits(part, ledger)),
    rules: rulesFromPage(ledger, context),
    lost: lostMarkingOf(context.absentees, ledger),
    disputes: disputesIn(ledger, context.settings),
  };
  return { ...hand, of: (work) => marksOf(work, hand) };
}

/** All that was done on the review page for the class in this output folder. */
export function readHandMarks(
  folder: string,
  identities: Identities,
  context: Omit<MarkingContext, "absentees" | "warnings">,
): HandMarks {
  const { actions: stored, warnings } = readMarking(markingFilesIn(join(folder, MARKING)));
  const { actions, absentees } = underPresentIds(stored, identities);
  return handMarksOf(new Ledger(actions), { ...context, absentees, warnings });
}
