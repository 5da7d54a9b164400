import type { Setting } from "../settings.js";
import type { Key, Touched } from "./action.js";
import type { Ledger } from "./ledger.js";

/** A marker's copy of the overrides or the policy was edited in a way that only the teacher can take in. */
export interface Dispute {
  key: Key<"edit">;
  touches: Touched;
  /** What differs and what to do about it, in whole sentences. */
  text: string;
}

/** One ends when this folder's file says the same, or when somebody keeps this folder's version. */
export function disputesIn(ledger: Ledger, settings: readonly Setting[]): Dispute[] {
  return ledger.list("edit").flatMap(({ kind, of, name, opinions }) => {
    const ours = settings.find(({ file, about }) => file === of && about === name);
    const open = opinions.flatMap(({ action, value }) =>
      value && (ours?.print === value.print) === (value.says === null) ? { ...value, where: action.marker } : [],
    );
    if (open.length === 0) return [];
    const sides = [
      ...open.map(({ where, says }) => `${where}: ${says ?? "deleted"}.`),
      `Here: ${ours?.says ?? "nothing"}.`,
    ];
    const text = `A marker has edited ${name}. ${sides.join(" ")} Make the same edit to ${of} here, or keep this folder's version in gradekit review.`;
    return { key: { kind, of, name }, touches: open[0].touches, text };
  });
}

/** `chosen` has the student's rubric items, by part. */
export function isTouched(
  { student, part, item }: Touched,
  ids: readonly string[],
  chosen: (part: string) => string[],
): boolean {
  if (part !== undefined && item !== undefined) return chosen(part).includes(item);
  return student === undefined || ids.includes(student);
}
