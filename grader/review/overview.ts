import { ABOUT_STUDENTS, conflictsIn } from "../class/marking/conflicts.js";
import { needsALook } from "../model/needs-a-look.js";
import { nameOf } from "../report/wording.js";
import { groupBy } from "../support/group-by.js";
import type { MarkedClass, MarkedStudent } from "./marked-class.js";
import type { Phrase, Row } from "./view.js";

/** A student is replaced whenever anything about them changes, so their row is only made again then. */
const rows = new WeakMap<MarkedStudent, Row>();

export function rowOf({ hand, ledger, wordsOf }: MarkedClass, student: MarkedStudent): Row {
  const known = rows.get(student);
  if (known) return known;
  const { entry, work } = student;
  const { chosen, conflicts } = hand.of(work);
  const isInConflict = conflicts.length + conflictsIn(ledger, hand.parts, ABOUT_STUDENTS, entry.id).length > 0;
  const row = {
    id: entry.id,
    name: nameOf(entry),
    words: wordsOf(entry),
    score: entry.score,
    isUnmarked: !!entry.waiting?.length && hand.parts.some(({ id }) => !Object.hasOwn(chosen, id)),
    needsALook: isInConflict || needsALook(entry).length > 0,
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
