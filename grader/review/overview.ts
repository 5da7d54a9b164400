import { ABOUT_STUDENTS } from "../class/marking/action.js";
import { anchorAt } from "../class/marking/anchor.js";
import { conflictsIn } from "../class/marking/conflicts.js";
import { needsALook } from "../model/needs-a-look.js";
import { nameAndId, nameOf } from "../report/wording.js";
import { groupBy } from "../support/group-by.js";
import { printable } from "../support/text.js";
import { unmarkedParts } from "./edits/marks.js";
import type { MarkedClass, MarkedStudent } from "./marked-class.js";
import type { Phrase, Recipient, Row } from "./view.js";

/** A student is replaced whenever anything about them changes, so their row is only made again then. */
const rows = new WeakMap<MarkedStudent, Row>();

export function rowOf(marked: MarkedClass, student: MarkedStudent): Row {
  const { hand, ledger, wordsOf } = marked;
  const known = rows.get(student);
  if (known) return known;
  const { entry, work } = student;
  const { conflicts, pending } = hand.of(work);
  const isInConflict = conflicts.length + conflictsIn(ledger, hand.parts, ABOUT_STUDENTS, entry.id).length > 0;
  const row = {
    id: entry.id,
    name: nameOf(entry),
    words: wordsOf(entry),
    score: entry.score,
    isPending: !!entry.waiting?.length,
    isUnmarked: !!entry.waiting?.length && entry.memberOf === undefined && unmarkedParts(marked, entry).length > 0,
    isInConflict,
    needsALook: isInConflict || pending.length > 0 || needsALook(entry).length > 0,
  };
  rows.set(student, row);
  return row;
}

/** Every comment's text once: the most used first, and of those the newest. */
export function phrasesOf({ ledger }: MarkedClass): Phrase[] {
  const written = ledger
    .list("comment")
    .flatMap(({ value, opinions: [{ action }] }) => (value ? { text: value.text, at: Date.parse(action.at) } : []))
    .sort((a, b) => b.at - a.at);
  const phrases = [...groupBy(written, ({ text }) => text)].map(([text, all]) => ({ text, uses: all.length }));
  return phrases.sort((a, b) => b.uses - a.uses);
}

/** Everybody who has made a mistake, with the line on which a comment about it would stand. */
export function recipientsOf({ mistakes, students }: MarkedClass, title: string): Recipient[] {
  return mistakes.casesOf(title).map(({ entry, problem: { failure } }) => {
    const { submission } = students.get(entry.id)?.work ?? {};
    const line = failure.location && submission && anchorAt(submission, failure.location);
    const on = line && { file: line.file, line: line.line, code: printable(line.code) };
    return { student: entry.id, name: nameAndId(entry), hash: entry.hash ?? null, on };
  });
}
