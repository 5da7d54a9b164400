import type { HandPart, RubricItem } from "../../model/by-hand.js";
import type { Ledger } from "./ledger.js";

/** An edit counts only while the policy still says what the edit replaced, so whichever was changed last wins. */
function edited(item: RubricItem, part: string, ledger: Ledger): RubricItem {
  const edit = ledger.standing({ kind: "item", of: part, name: item.id }).value;
  return {
    id: item.id,
    text: edit?.was?.text === item.text ? edit.text : item.text,
    points: edit?.was?.points === item.points ? edit.points : item.points,
  };
}

/** A part of the policy, with the items that were edited or added on the page. */
export function withEdits(part: HandPart, ledger: Ledger): HandPart {
  const added = ledger.list("item", part.id).flatMap(({ name: id, opinions }) => {
    const value = opinions.find(({ value }) => value)?.value;
    const isAdded = value && !value.was && !part.rubric.some((item) => item.id === id);
    return isAdded ? { id, text: value.text, points: value.points } : [];
  });
  return { ...part, rubric: [...part.rubric.map((item) => edited(item, part.id, ledger)), ...added] };
}
