import { targetOfPart } from "../../model/class-results.js";
import { sumOfParts } from "../../model/result.js";
import { type Adjustment, totalSetBy, withoutTotal, withPending } from "./adjustment.js";

const ADVICE = "Run the code in Node, and set the mark of that part.";

/** A result with an unsettled part has no total, but the steps that follow need one to work on. */
export const assumeSettled: Adjustment = (entry) =>
  entry.parts.some(({ unsettled }) => unsettled)
    ? { ...entry, score: sumOfParts(entry.parts), reason: undefined }
    : entry;

/** A part that the sandbox could not mark is settled once the teacher has set its mark or the total, or it has full marks. */
export const pendingWhilePartsUnsettled: Adjustment = (entry, { rules }) => {
  const isSet = (id: string): boolean =>
    rules.some(({ target, mark }) => target === targetOfPart(id) && typeof mark === "number");
  const open = entry.parts.filter(({ id, unsettled, score, maxScore }) => unsettled && score < maxScore && !isSet(id));
  if (open.length === 0 || totalSetBy(rules)) return entry;
  const reasons = open.map(({ unsettled }) => `${unsettled} ${ADVICE}`);
  return withoutTotal(withPending(entry, reasons));
};
