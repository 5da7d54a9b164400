import { handingsOn } from "../lms/roster/handings.js";
import type { ClassEntry } from "../model/class-results.js";
import { adjust } from "./adjustments/adjust.js";
import { type DecidedClass, outlineUnder } from "./decide.js";
import { type CountedWork, contendersOf, countedWork } from "./policy/attempts.js";
import type { Handing } from "./policy/lateness.js";
import type { GradedWork, StoredClass } from "./stored-class.js";

const handings = new WeakMap<StoredClass, Map<string, Handing>>();

/** Matching a roster takes the whole class, so it is done once. */
function handingOnRoster({ graded, elsewhere = [] }: DecidedClass, id: string): Handing | undefined {
  const { roster, platform, work } = graded;
  if (roster && !handings.has(graded))
    handings.set(graded, handingsOn(roster, platform, [...work.map(({ student }) => student), ...elsewhere]));
  return handings.get(graded)?.get(id);
}

function isTheStarter({ submission }: GradedWork, { starter = {} }: StoredClass): boolean {
  const given = Object.values(starter).map((text) => text.trim());
  return !!submission && Object.values(submission.files).every((text) => given.includes(text.trim()));
}

/** One student's attempt that counts, and its marks with every decision in force. */
export function decidedWork(decided: DecidedClass, given: GradedWork): { work: GradedWork; entry: ClassEntry } {
  const { policy, rules, hand } = decided;
  const { maxScore } = outlineUnder(policy, decided.graded.outline);
  const asGraded = ({ student, result }: GradedWork): ClassEntry => ({ ...student, ...result, maxScore });
  const automatic = ({ work, lateness }: CountedWork): ClassEntry => {
    const waivers = rules.filter(
      ({ mark, target }) => mark === "waive" && !hand?.parts.some(({ id }) => id === target),
    );
    return adjust(asGraded(work), waivers, { policy, lateness });
  };
  const { work, lateness, note } = policy
    ? countedWork(given, contendersOf(given, policy, handingOnRoster(decided, given.student.id)), policy, automatic)
    : ({ work: given } as Partial<CountedWork> & { work: GradedWork });
  const entry = adjust(asGraded(work), rules, { policy, lateness, handParts: hand?.parts, marks: hand?.of(work) });
  const isStarter = isTheStarter(work, decided.graded);
  return { work, entry: { ...entry, ...(note && { attemptNote: note }), ...(isStarter && { isStarter }) } };
}
