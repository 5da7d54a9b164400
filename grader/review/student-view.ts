import { stillToMarkText } from "../class/adjustments/by-hand.js";
import { ABOUT_STUDENTS } from "../class/marking/action.js";
import { commentsOn, hashOfWork, idsOf } from "../class/marking/comments.js";
import { markText as changeText, conflictsIn, conflictText, targetText } from "../class/marking/conflicts.js";
import { disputesAbout } from "../class/marking/read.js";
import { membersOf } from "../class/members.js";
import { type ClassEntry, TOTAL, targetOfPart } from "../model/class-results.js";
import { openFlagsOn } from "../model/needs-a-look.js";
import { furtherNotes, noteText } from "../model/problems.js";
import type { Submission } from "../model/submission.js";
import { failureBody } from "../report/html/feedback.js";
import { html } from "../report/html/markup.js";
import { listingsOf } from "../report/html/source-tokens.js";
import { markSoFar } from "../report/mark-steps.js";
import {
  costText,
  decisionText,
  handingLines,
  markText,
  nameOf,
  numberedProblems,
  pendingChangeText,
  placeText,
  unchangedMarkText,
} from "../report/wording.js";
import { printable } from "../support/text.js";
import { sharersOf } from "./edits/comments.js";
import { unmarkedParts } from "./edits/marks.js";
import type { MarkedClass, MarkedStudent } from "./marked-class.js";
import type { ProblemView, StudentView } from "./view.js";

/** Work that was not graded has only a total. */
function targetsOf({ outline }: MarkedClass, entry: ClassEntry): StudentView["targets"] {
  const { score, maxScore, parts } = entry;
  const ofParts = (parts.length === 0 ? [] : outline.parts).map(({ id, points }) => {
    const part = parts.find((one) => one.id === id);
    return {
      target: targetOfPart(id),
      label: id,
      score: part?.score ?? null,
      maxScore: points,
      unchanged: part && unchangedMarkText(part),
    };
  });
  return [...ofParts, { target: TOTAL, label: "Total", score, maxScore, unchanged: unchangedMarkText(entry) }];
}

function filesOf(submission: Submission): StudentView["files"] {
  return listingsOf(submission).map(({ name, lines }) => ({
    name,
    lines: lines.map(({ tokens }) => tokens.map(({ text, kind }) => ({ text: printable(text), kind }))),
  }));
}

function problemsOf(entry: ClassEntry, { mistakes }: MarkedClass): ProblemView[] {
  return numberedProblems(entry).map((problem) => {
    const { number, failure } = problem;
    const title = mistakes.titleOf(entry.id, problem);
    return {
      number,
      headline: failure.headline,
      cost: costText(problem, entry),
      location: failure.location,
      evidenceHtml: html`${failureBody(failure, "teacher")}`.source,
      mistake: title === undefined ? undefined : { title, students: mistakes.casesOf(title).length },
    };
  });
}

function markOf(entry: ClassEntry): string {
  return entry.waiting && entry.parts.length > 0 ? `${markSoFar(entry)} so far, of ${entry.maxScore}` : markText(entry);
}

export function studentView(marked: MarkedClass, { work, entry }: MarkedStudent): StudentView {
  const { ledger, hand } = marked;
  const conflicts = idsOf(work).flatMap((id) => conflictsIn(ledger, hand.parts, ABOUT_STUDENTS, id));
  const disputes = disputesAbout(work, hand);
  const unmarked = unmarkedParts(marked, entry);
  // A conflict has its own card, and goes by being settled.
  const told = [
    ...[...conflicts, ...conflictsIn(ledger, hand.parts, ["item"])].map(conflictText),
    ...disputes.map(({ text }) => text),
  ];
  const isConflict = (sentence: string): boolean => told.includes(sentence);
  return {
    id: entry.id,
    name: nameOf(entry),
    hash: hashOfWork(work),
    isGraded: entry.parts.length > 0,
    mark: markOf(entry),
    unchanged: unchangedMarkText(entry),
    facts: [
      ...(entry.memberOf === undefined
        ? []
        : [
            `A member of ${entry.memberOf}, with a mark of their own. Rubric items and comments are the whole group's.`,
          ]),
      ...handingLines(entry),
    ],
    isMember: entry.memberOf !== undefined,
    members: membersOf(entry.id, marked.decided).map(({ id, name }) => ({ id, name: name || id })),
    unmarkedParts: unmarked,
    pending: (entry.waiting ?? []).filter(
      (sentence) => !isConflict(sentence) && sentence !== stillToMarkText(unmarked),
    ),
    files: work.submission ? filesOf(work.submission) : [],
    problems: problemsOf(entry, marked),
    notes: furtherNotes(entry).map(
      (note) => `${note.location ? `${placeText(note.location)}: ` : ""}${noteText(note)}`,
    ),
    targets: targetsOf(marked, entry),
    decisions: [
      ...(entry.decisions ?? []).map((decision) => decisionText(decision, entry)),
      ...(entry.pendingChanges ?? []).map(pendingChangeText),
    ],
    changes: ledger
      .list("mark", entry.id)
      .flatMap(({ name: target, value }) =>
        (value?.steps ?? []).map((step) => ({ ...step, target, text: `${targetText(target)} ${changeText(step)}` })),
      ),
    chosen: hand.of(work).chosen,
    comments: commentsOn(work, ledger).map((one) => ({
      ...one,
      students: sharersOf(ledger, one.id, one.comment.text).length,
    })),
    flags: openFlagsOn(entry).filter(({ reason }) => !isConflict(reason)),
    cleared: entry.cleared ?? [],
    conflicts,
    disputes,
  };
}
