import type { Intent, IntentTo } from "../intent.js";
import type { MarkedClass } from "../marked-class.js";
import { comment, reword } from "./comments.js";
import { type Edit, refuse } from "./edit.js";
import { changeMark, choose, editItem } from "./marks.js";
import { clear, give, settle } from "./settling.js";

function undo({ ledger }: MarkedClass, { action }: IntentTo<"undo">): Edit {
  const { did, undoes, changes } =
    ledger.actions.get(action) ?? refuse("That action is no longer in the marking files.");
  // A later change to the same mark holds this one's effect too, so to undo this one would do nothing.
  const later = changes
    .filter(({ kind }) => kind === "mark" || kind === "rubric")
    .map((key) => ledger.standing(key).latest)
    .find((latest) => latest.length > 0 && !latest.includes(action));
  if (later)
    refuse(`${ledger.actions.get(later[0])?.marker} has changed the same mark since. Edit it on the student's page.`);
  const original = undoes ? ledger.actions.get(undoes) : undefined;
  return { did: original ? `Redone: ${original.did}` : `Undone: ${did}`, undoes: action, changes: [] };
}

const EDITS: { [To in Intent["to"]]: (marked: MarkedClass, intent: IntentTo<To>) => Edit } = {
  choose,
  comment,
  reword,
  change: changeMark,
  clear,
  edit: editItem,
  settle,
  give,
  undo,
};

/** What an intent changes, as things stand. One that cannot be carried out is refused with the reason. */
export function editOf<To extends Intent["to"]>(marked: MarkedClass, intent: IntentTo<To> & { to: To }): Edit {
  return EDITS[intent.to as To](marked, intent);
}
