import { USUAL_SLIPS_EARN } from "../../api/definition.js";
import { withoutFix } from "../../model/conceal.js";
import { meaningOf } from "../../model/failure-kinds.js";
import { type CheckResult, type Failure, withFailures } from "../../model/result.js";
import type { Marking } from "../mark/judge.js";
import { asWritten } from "./as-written.js";
import { excerptOf, type Finding, spanOfLine, toldAs } from "./finding.js";
import { checksOf, Fixing, type Tools } from "./fixing.js";
import { locate } from "./locate.js";
import { keyOfSlip, slipsOfStarter, withSlipsCharged } from "./slips.js";
import { keyOfStop, placeOfFault } from "./stopped.js";

interface Options extends Tools {
  marksOnly?: boolean;
}

/**
 * Gives each failed check to the first finding that changes it. A finding that is left without one takes one over, if a
 * fix has shown it to be a mistake of its own. A mere place may only follow from the earlier mistake.
 */
function shareOut(findings: Finding[], checks: CheckResult[]): Map<string, Finding> {
  const owners = new Map<string, Finding>();
  // An owner keeps its first check, so that its problem stays ahead of the later one.
  const isSpare = ({ id }: CheckResult): boolean =>
    checks.find((one) => owners.get(one.id) === owners.get(id))?.id !== id;
  for (const finding of findings) {
    const changed = checks.filter(({ id, failure }) => failure && !failure.cause && finding.failures.has(id));
    const free = changed.filter(({ id }) => !owners.has(id));
    // A public check is the more use to a student, who may not be shown a hidden one.
    const spare = finding.cause.mend ? changed.filter(isSpare).sort((a, b) => Number(b.hidden) - Number(a.hidden)) : [];
    for (const { id } of free.length > 0 ? free : spare.slice(-1)) owners.set(id, finding);
  }
  return owners;
}

/** Shows the line of a failure that has one of its own, as a crash has. A function's first line is not shown as the fault. */
function withOwnLine(failure: Failure, { submission, program }: Marking): Failure {
  const { location } = failure;
  if (failure.excerpt || !location || submission.files[location.file] === undefined) return failure;
  const isFirstLine = Object.values(program.code.declarations).some(
    (one) => !one?.isVariable && one?.location.file === location.file && one.location.line === location.line,
  );
  if (meaningOf(failure).isAbsent || (isFirstLine && !meaningOf(failure).neverRan)) return failure;
  return { ...failure, excerpt: excerptOf(spanOfLine(location, submission), submission) };
}

/**
 * Finds the lines that are wrong, by fixing the code and seeing which checks that changes: first the slips, which can
 * change the marks, then known misunderstandings, and then any small edit at all.
 */
export async function diagnose(original: Marking, options: Options): Promise<Pick<Marking, "parts" | "helpers">> {
  const { assignment, definition } = original.program.context;
  const share = assignment.solution && (definition.slipsEarn ?? USUAL_SLIPS_EARN);
  if (!checksOf(original).some(({ failure }) => failure) || (options.marksOnly && !share)) return original;
  const given = slipsOfStarter(original.program.context);
  const fixing = new Fixing(original, options);
  const slips = await fixing.fix(
    (suspect, marking) => !!suspect.isSlip && !given.includes(keyOfSlip(suspect, marking)),
  );
  const own = checksOf(original).flatMap(({ failure }) => failure ?? []);
  const trueTo = (failure: Failure): Failure => asWritten(failure, own, original.submission);
  const { parts, helpers } =
    share && slips.length > 0 ? withSlipsCharged(original, fixing.marking, slips, share, trueTo) : original;
  if (options.marksOnly) return { parts, helpers };

  const isCharged = (slip: Finding): boolean =>
    checksOf({ parts }).some(({ failure }) => failure?.cause === slip.cause);
  const known = [...slips.filter((slip) => !isCharged(slip)), ...(await fixing.fix(() => true))];
  const searched = await locate(
    fixing.marking,
    new Set(checksOf({ parts }).flatMap(({ id, failure }) => (failure ? id : []))),
    { ...options, original },
  );
  const owners = shareOut([...known, ...searched], checksOf({ parts }));
  const stopped = await placeOfFault(fixing.marking, options.specs, (id) => !owners.has(id));
  const told = withFailures(parts, ({ id }, failure) => {
    const owner = owners.get(id);
    if (owner) return trueTo(toldAs(owner, owner.failures.get(id) as Failure));
    return failure.cause
      ? failure
      : trueTo(withOwnLine({ ...failure, ...stopped.get(keyOfStop(id, failure)) }, original));
  });
  return {
    parts: assignment.solution ? told : told.map((part) => ({ ...part, checks: part.checks.map(withoutFix) })),
    helpers,
  };
}
