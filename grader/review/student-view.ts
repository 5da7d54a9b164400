import { commentsOn, hashOfWork } from "../class/marking/comments.js";
import { ABOUT_STUDENTS, conflictsIn, conflictText } from "../class/marking/conflicts.js";
import { type ClassEntry, TOTAL, targetOfPart } from "../model/class-results.js";
import { looksAt } from "../model/needs-a-look.js";
import { furtherNotes, noteText } from "../model/problems.js";
import { sumOfPoints } from "../model/result.js";
import type { Submission } from "../model/submission.js";
import { failureBody } from "../report/html/feedback.js";
import { html } from "../report/html/markup.js";
import { sourceLines } from "../report/html/source-tokens.js";
import {
  costText,
  decisionText,
  handingLines,
  markText,
  nameOf,
  numberedProblems,
  placeText,
} from "../report/wording.js";
import { printable } from "../support/text.js";
import type { MarkedClass, MarkedStudent } from "./marked-class.js";
import { mistakeOf } from "./mistakes.js";
import type { ProblemView, StudentView } from "./view.js";

/** Work that was not graded has only a total. */
export function targetsOf({ outline }: MarkedClass, { score, maxScore, parts }: ClassEntry): StudentView["targets"] {
  const ofParts = (parts.length === 0 ? [] : outline.parts).map(({ id, points }) => ({
    target: targetOfPart(id),
    label: id,
    score: parts.find((part) => part.id === id)?.score ?? null,
    maxScore: points,
  }));
  return [...ofParts, { target: TOTAL, label: "Total", score, maxScore }];
}

function filesOf({ main, files }: Submission): StudentView["files"] {
  return Object.entries(files)
    .sort(([a], [b]) => Number(b === main) - Number(a === main))
    .map(([name, source]) => ({
      name,
      lines: sourceLines(source).map(({ tokens }) => tokens.map(({ text, kind }) => ({ text: printable(text), kind }))),
    }));
}

function problemsOf(entry: ClassEntry, { mistakes }: MarkedClass): ProblemView[] {
  return numberedProblems(entry).map((problem) => {
    const { number, failure } = problem;
    const title = mistakeOf(entry, problem);
    return {
      number,
      headline: failure.headline,
      cost: costText(problem, entry),
      location: failure.location,
      evidenceHtml: html`${failureBody(failure, "teacher")}`.source,
      mistake: title === undefined ? undefined : { title, students: mistakes.get(title)?.size ?? 1 },
    };
  });
}

function markOf(entry: ClassEntry): string {
  const soFar = entry.score ?? sumOfPoints(entry.parts.map(({ score }) => score));
  return entry.waiting && entry.parts.length > 0 ? `${soFar} so far, of ${entry.maxScore}` : markText(entry);
}

export function studentView(marked: MarkedClass, { work, entry }: MarkedStudent): StudentView {
  const { ledger, hand } = marked;
  const conflicts = conflictsIn(ledger, hand.parts, ABOUT_STUDENTS, entry.id);
  const marks = hand.of(work);
  // A conflict has its own card, and goes by being settled.
  const told = [...conflicts.map(conflictText), ...marks.conflicts];
  const isConflict = (sentence: string): boolean => told.includes(sentence);
  return {
    id: entry.id,
    name: nameOf(entry),
    hash: hashOfWork(work),
    isGraded: entry.parts.length > 0,
    mark: markOf(entry),
    facts: [...handingLines(entry), ...(entry.waiting ?? []).filter((sentence) => !isConflict(sentence))],
    files: work.submission ? filesOf(work.submission) : [],
    problems: problemsOf(entry, marked),
    notes: furtherNotes(entry).map(
      (note) => `${note.location ? `${placeText(note.location)}: ` : ""}${noteText(note)}`,
    ),
    targets: targetsOf(marked, entry),
    decisions: (entry.decisions ?? []).map((decision) => decisionText(decision, entry)),
    changes: ledger
      .list("mark", entry.id)
      .flatMap(({ name, value }) => (value ? { target: name, mark: value.mark, reason: value.reason } : [])),
    chosen: marks.chosen,
    comments: commentsOn(work, ledger).map((one) => ({ ...one, students: ledger.ownersOf("comment", one.id).length })),
    looks: looksAt(entry).filter(({ reason }) => !isConflict(reason)),
    cleared: marks.cleared,
    conflicts,
  };
}
