import type { ValueOf } from "../../class/marking/action.js";
import { anchorAt } from "../../class/marking/anchor.js";
import { commentsOn, hashOfWork } from "../../class/marking/comments.js";
import type { Ledger, Standing } from "../../class/marking/ledger.js";
import type { GradedWork } from "../../class/stored-class.js";
import type { Location } from "../../model/result.js";
import { nameOf } from "../../report/wording.js";
import { count } from "../../support/text.js";
import type { IntentTo } from "../intent.js";
import type { MarkedClass } from "../marked-class.js";
import { type Edit, refuse, set, shown } from "./edit.js";

function commentAt(work: GradedWork, text: string, line: Location | undefined): ValueOf<"comment"> {
  return { text, on: line && work.submission && anchorAt(work.submission, line), hash: hashOfWork(work) };
}

/** Each of the others' lines, by their id. */
function othersWithMistake(
  marked: MarkedClass,
  { mistake, recipients }: IntentTo<"comment">,
): Map<string, Location | undefined> {
  const cases = mistake === undefined ? [] : marked.mistakes.casesOf(mistake);
  const lines = new Map(cases.map(({ entry, problem }) => [entry.id, problem.failure.location]));
  if (!recipients) return lines;
  const isAsShown = ({ student, hash }: { student: string; hash: string | null }): boolean =>
    lines.has(student) && marked.students.get(student)?.entry.hash === hash;
  if (!recipients.every(isAsShown))
    refuse("The class has been graded again since these students were listed. Look at them again.");
  return new Map(recipients.map(({ student }) => [student, lines.get(student)]));
}

export function comment(marked: MarkedClass, intent: IntentTo<"comment">): Edit {
  const { entry } = shown(marked, intent);
  const lines = othersWithMistake(marked, intent).set(entry.id, intent.on);
  const changes = [...marked.students.values()]
    .filter(({ entry }) => lines.has(entry.id))
    .map(({ work, entry: { id } }) =>
      set(marked, { kind: "comment", of: id, name: intent.id }, commentAt(work, intent.text, lines.get(id))),
    );
  return {
    did: `Wrote a comment for ${changes.length > 1 ? count(changes.length, "student") : nameOf(entry)}`,
    changes,
  };
}

/** Everybody who has a comment in these words. Whoever has had it reworded for them alone is no longer among them. */
export function sharersOf(ledger: Ledger, id: string, text: string): Standing<"comment">[] {
  return ledger.everybodys("comment", id).filter(({ value }) => value?.text === text);
}

/** Whoever saves a comment on the whole work again has seen that work. The others' comments stay as they were placed. */
export function reword(marked: MarkedClass, { id, text, isForAll, ...intent }: IntentTo<"reword">): Edit {
  const { entry, work } = shown(marked, intent);
  const own = commentsOn(work, marked.ledger).find((one) => one.id === id);
  const sharers = own ? sharersOf(marked.ledger, id, own.comment.text) : [];
  if (!sharers.some(({ of }) => of === own?.of)) refuse("That comment has been deleted, or markers disagree about it.");
  const changes = sharers.flatMap(({ of, value: before }) => {
    if (!before || (!isForAll && of !== own?.of)) return [];
    const isSeen = of === entry.id && !own?.comment.on;
    const value = text === null ? null : { ...before, text, ...(isSeen && { hash: intent.hash }) };
    return set(marked, { kind: "comment", of, name: id }, value);
  });
  const whom = changes.length > 1 ? count(changes.length, "student") : nameOf(entry);
  return { did: `${text === null ? "Deleted" : "Reworded"} a comment for ${whom}`, changes };
}
