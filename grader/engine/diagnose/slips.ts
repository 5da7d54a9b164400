import type { CheckResult, Failure, PartResult } from "../../model/result.js";
import { isSlipCheck } from "../../model/result.js";
import { remembered } from "../../support/remembered.js";
import { numberedId, scoreOf } from "../mark/checks.js";
import { takeOff } from "../mark/deductions.js";
import type { Marking } from "../mark/judge.js";
import { workingStarterOf } from "../mark/starter.js";
import type { GradingContext } from "../run/context.js";
import { type Finding, lineOfSpan, toldAs } from "./finding.js";
import { checksOf, isWithin } from "./fixing.js";
import type { Suspect } from "./suspect.js";
import { suspectsIn } from "./suspects.js";

const MOST_SLIPS_IN_A_PART = 3;

/** Makes a failure of fixed code fit to show. */
type Truth = (failure: Failure) => Failure;

/** Names a slip by its kind and its line's code, so that it is known again wherever that line has moved. */
export function keyOfSlip({ id, span }: Suspect, { submission }: Pick<Marking, "submission">): string {
  return `${id} ${submission.files[span.file].split("\n")[lineOfSpan(span, submission) - 1].replace(/\s/g, "")}`;
}

/** To find a slip that the teacher put into the starter is the task, so fixing that one must earn nothing. */
export const slipsOfStarter: (context: GradingContext) => string[] = remembered((context: GradingContext) => {
  const starter = workingStarterOf(context);
  return starter ? suspectsIn(starter).map((suspect) => keyOfSlip(suspect, starter)) : [];
});

/** A part's slips are those in its own code. One that is in no part's, such as an import, belongs to each that it changes. */
function slipsOf(part: PartResult, slips: Finding[], fixed: Marking): Finding[] {
  const subject = fixed.judged.get(part.id)?.planned.subject;
  const subjects = [...fixed.judged.values()].map(({ planned }) => planned.subject);
  return slips.filter(({ location: { file, line }, failures }) => {
    const holders = subjects.filter((one) => isWithin(one, file, line, fixed));
    return (
      subject && part.checks.some(({ id }) => failures.has(id)) && (holders.length === 0 || holders.includes(subject))
    );
  });
}

function checkFor(slip: Finding, earlier: number, part: PartResult, share: number, trueTo: Truth): CheckResult {
  const changed = part.checks.filter(({ id }) => slip.failures.has(id));
  const { id, hidden } = changed.find((check) => !check.hidden) ?? changed[0];
  const failure = trueTo(toldAs(slip, slip.failures.get(id) as Failure));
  const cost = `This is a slip, so ${part.id} was marked as if it were fixed, and gets ${Math.round(share * 100)}% of that mark.`;
  return {
    id: numberedId(`${part.id}/slip`, earlier),
    title: "should have no slip",
    hidden,
    points: 0,
    passed: false,
    failure: { ...failure, explanation: [failure.explanation ?? [], cost].flat().join("\n") },
  };
}

/** The fixed part, with a failed check for each slip. Those hold the points that the slips cost. */
function charged(fixed: PartResult, slips: Finding[], share: number, trueTo: Truth): PartResult {
  const charges = slips.map((slip, at) => checkFor(slip, at, fixed, share, trueTo));
  const checks = fixed.checks.map((check) => ({ ...check }));
  takeOff(1 - share, checks, charges);
  return { ...fixed, score: scoreOf(checks), checks: [...charges, ...checks] };
}

/** Each part as it stands, or else as fixed and charged for its slips, whichever earns more. */
export function withSlipsCharged(
  original: Marking,
  fixed: Marking,
  slips: Finding[],
  share: number,
  trueTo: Truth,
): Pick<Marking, "parts" | "helpers"> {
  const parts = original.parts.map((part, at) => {
    const own = slipsOf(part, slips, fixed);
    const other = own.length <= MOST_SLIPS_IN_A_PART && charged(fixed.parts[at], own, share, trueTo);
    return other && (other.score > part.score || (other.unsettled && own.length > 0)) ? other : part;
  });
  // Fixing must cost something. If it would not, as when a part has too many slips, the others do not gain by it either.
  if (!checksOf({ parts }).some(isSlipCheck)) return original;
  const isFixed = (at: number): boolean => parts[at] !== original.parts[at];
  const areHelpersFixed = original.parts.some(({ id }, at) => !original.judged.has(id) && isFixed(at));
  return { parts, helpers: areHelpersFixed ? fixed.helpers : original.helpers };
}
