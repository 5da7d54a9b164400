import { type ClassEntry, type Decision, TOTAL } from "../../model/class-results.js";
import { withFlagsInWords } from "../../model/needs-a-look.js";
import type { Rule } from "../overrides/rules.js";
import { type Adjustment, type Instructions, isAbout } from "./adjustment.js";
import { applyBonus } from "./bonus.js";
import { applyMarksByHand, pendingUntilMarkedByHand, pendingUntilSettled } from "./by-hand.js";
import { applyLateness } from "./lateness.js";
import { applyOverrideOfTotal, applyOverridesOfParts } from "./overrides.js";
import { assumeSettled, pendingWhilePartsUnsettled } from "./unsettled.js";
import { applyWaivers } from "./waivers.js";

/** In the order in which they apply. An override of the total is the last change, so that the teacher has the last word. */
const ADJUSTMENTS: Adjustment[] = [
  assumeSettled,
  applyMarksByHand,
  applyWaivers,
  applyOverridesOfParts,
  pendingUntilMarkedByHand,
  applyBonus,
  applyLateness,
  applyOverrideOfTotal,
  pendingWhilePartsUnsettled,
  pendingUntilSettled,
];

/** A student's own rule takes the place of their group's, and either of one for everybody, unless it only adds or takes points. */
function rulesFor({ id, memberOf }: ClassEntry, rules: readonly Rule[]): Rule[] {
  return [...new Set([undefined, memberOf, id])].reduce<Rule[]>((wider, student) => {
    const own = rules.filter((rule) => rule.student === student);
    const isReplaced = (rule: Rule): boolean =>
      own.some(({ target, mark }) => target === rule.target && typeof mark !== "object");
    return [...wider.filter((rule) => !isReplaced(rule)), ...own];
  }, []);
}

/** The entry with all the teacher's decisions in force. They are listed part by part, and the total last. */
export function adjust(graded: ClassEntry, rules: readonly Rule[], more: Omit<Instructions, "rules"> = {}): ClassEntry {
  const instructions = { ...more, rules: rulesFor(graded, rules) };
  const entry = withFlagsInWords(ADJUSTMENTS.reduce((before, step) => step(before, instructions), graded));
  const placeOf = ({ target }: Decision): number =>
    target === TOTAL ? entry.parts.length : entry.parts.findIndex((part) => isAbout(target, part));
  return entry.decisions ? { ...entry, decisions: entry.decisions.toSorted((a, b) => placeOf(a) - placeOf(b)) } : entry;
}
