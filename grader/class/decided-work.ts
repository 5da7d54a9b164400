import type { ClassEntry } from "../model/class-results.js";
import { remembered } from "../support/remembered.js";
import { adjust } from "./adjustments/adjust.js";
import type { DecidedClass } from "./decide.js";
import type { Rule } from "./overrides/rules.js";
import { type CountedWork, countedWork } from "./policy/attempts.js";
import { termsFor } from "./policy/terms.js";
import type { GradedWork, StoredClass } from "./stored-class.js";

const rulesOf = remembered(({ written, hand }: DecidedClass): Rule[] => [...written, ...hand.rules]);

function isTheStarter({ submission }: GradedWork, { starter = {} }: StoredClass): boolean {
  const given = Object.values(starter).map((text) => text.trim());
  return !!submission && Object.values(submission.files).every((text) => given.includes(text.trim()));
}

/** One student's attempt that counts, and its marks with every decision in force. */
export function decidedWork(decided: DecidedClass, given: GradedWork): { work: GradedWork; entry: ClassEntry } {
  const { policy, hand, scope } = decided;
  const rules = rulesOf(decided);
  const asGraded = (work: GradedWork): ClassEntry => ({
    ...work.student,
    doubts: [],
    ...work.result,
    maxScore: hand.context.outline.maxScore,
    ...(isTheStarter(work, decided.graded) && { isStarter: true }),
  });
  const automatic = ({ work, lateness }: CountedWork): ClassEntry => {
    const waivers = rules.filter(({ mark, target }) => mark === "waive" && !hand.parts.some(({ id }) => id === target));
    return adjust(asGraded(work), waivers, { policy, lateness });
  };
  const { work, lateness, note, pending }: CountedWork = policy
    ? countedWork(given, termsFor(given.student, policy, scope.times), policy, automatic)
    : { work: given };
  const instructions = { policy, lateness, attemptInDoubt: pending, handParts: hand.parts, marks: hand.of(work) };
  return { work, entry: { ...adjust(asGraded(work), rules, instructions), ...(note && { attemptNote: note }) } };
}
