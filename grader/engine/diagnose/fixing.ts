import { type Change, OverlappingEdits, withChanges } from "../../model/change.js";
import { meaningOf } from "../../model/failure-kinds.js";
import type { CheckResult, Failure } from "../../model/result.js";
import type { Submission } from "../../model/submission.js";
import { lineNumberAt } from "../../support/line-number.js";
import { remembered } from "../../support/remembered.js";
import { UserError } from "../../support/user-error.js";
import type { Marking } from "../mark/judge.js";
import type { WithVerdict } from "../mark/swaps.js";
import { textOfFile } from "../read/code.js";
import type { TypeWorkLimit } from "../read/read-code.js";
import type { Specs } from "../run/specs.js";
import { type Finding, findingOf, lineOfSpan } from "./finding.js";
import type { Suspect } from "./suspect.js";
import { suspectsIn } from "./suspects.js";
import { partRunOn, programWith, stepsOf } from "./trial.js";

/** Each of these is a whole marking. It is a count, so the same work is fixed alike on any machine. */
const MOST_TRIALS = 24;

export interface Tools {
  specs: Specs;
  markAgain(submission: Submission): Promise<Marking>;
  limit: TypeWorkLimit;
}

export function checksOf({ parts }: Pick<Marking, "parts">): CheckResult[] {
  return parts.flatMap(({ checks }) => checks);
}

/** Whether a line is part of a subject's own code, or of what that reaches short of other parts. */
export function isWithin(subject: string, file: string, line: number, { program: { code } }: Marking): boolean {
  const text = textOfFile(code, file);
  return !!code.extent[subject]?.some(
    (span) => span.file === file && lineNumberAt(text, span.start) <= line && line <= lineNumberAt(text, span.end),
  );
}

/** What a fix changed. */
interface Outcome {
  fix: Change[];
  marking: Marking;
  failures: Map<string, Failure>;
  gained: number;
  lost: number;
}

function outcomeOf(fix: Change[], before: Marking, marking: Marking): Outcome {
  const now = new Map(checksOf(marking).map((check) => [check.id, check]));
  const evidence = (failure: Failure | undefined): string => JSON.stringify({ ...failure, hint: undefined });
  const changed = checksOf(before).filter(
    ({ id, failure }) => failure && evidence(failure) !== evidence(now.get(id)?.failure),
  );
  return {
    fix,
    marking,
    failures: new Map(changed.map(({ id, failure }) => [id, failure as Failure])),
    gained: changed.filter(({ id }) => now.get(id)?.passed).length,
    lost: checksOf(before).filter(({ id, passed }) => passed && !now.get(id)?.passed).length,
  };
}

/** A crash's own words would say again, less well, what a certain mistake's idea says. */
function withoutRepeats(failure: Failure): Failure {
  return meaningOf(failure).isWrongResult ? failure : { ...failure, explanation: undefined };
}

/** Tries the fix of each suspect in turn, and keeps those that help. */
export class Fixing {
  private trials = 0;
  private readonly tried = new Set<string>();
  private readonly suspectsIn = remembered((marking: Marking) => suspectsIn(marking, this.tools.limit));

  constructor(
    /** Of the code with all the fixes that were kept. */
    public marking: Marking,
    private readonly tools: Tools,
  ) {}

  async fix(isWanted: (suspect: Suspect, marking: Marking) => boolean): Promise<Finding[]> {
    const findings: Finding[] = [];
    for (let finding = await this.next(isWanted); finding; finding = await this.next(isWanted)) findings.push(finding);
    return findings;
  }

  private async next(isWanted: (suspect: Suspect, marking: Marking) => boolean): Promise<Finding | undefined> {
    const { marking } = this;
    const { submission } = marking;
    if (this.trials >= MOST_TRIALS || !checksOf(marking).some(({ failure }) => failure)) return undefined;
    for (const suspect of this.suspectsIn(marking).filter((one) => isWanted(one, marking))) {
      const line = lineOfSpan(suspect.span, submission);
      const key = `${suspect.id} ${suspect.span.file}:${line} ${suspect.idea}`;
      if (this.tried.has(key)) continue;
      const best = await this.bestFixOf(suspect);
      if (!best) {
        this.tried.add(key);
        continue;
      }
      this.marking = best.marking;
      // A crash that is now fixed may have kept the code from getting to those that were tried before.
      if (best.gained < best.failures.size) this.tried.clear();
      const isSure = suspect.isCertain || suspect.isSlip;
      const failures = [...best.failures].map(
        ([id, failure]) => [id, isSure ? withoutRepeats(failure) : failure] as const,
      );
      const told = { ...suspect, ...suspect.perFix?.[suspect.fixes.indexOf(best.fix)] };
      return findingOf(told, best.fix, submission, new Map(failures));
    }
    return undefined;
  }

  /**
   * A doubtful fix has to make a check pass, and most do not. To try it on the failed checks alone, without reading the code
   * again, is far cheaper than a whole marking.
   */
  private async mayHelp(fix: Change[]): Promise<boolean> {
    const { judged, program, submission } = this.marking;
    const { file } = fix[0];
    const line = lineNumberAt(submission.files[file], fix[0].start);
    const holders = [...judged.values()].filter(({ planned }) => isWithin(planned.subject, file, line, this.marking));
    const isPlain = program.code.files.every(({ name, text }) => text === submission.files[name]);
    const canTell = holders.every(({ best }) => best?.checks.some(({ passed }) => !passed));
    if (!isPlain || !canTell || holders.length === 0) return true;
    for (const { planned, best } of holders as WithVerdict[]) {
      const failed = planned.checks.filter((_, at) => !best.checks[at].passed);
      const partRun = partRunOn(programWith({ changes: fix }, best, stepsOf(planned, best)), best);
      if ((await this.tools.specs.run(failed, partRun, ({ passed }) => passed)).some(({ passed }) => passed))
        return true;
    }
    return false;
  }

  /** A fix may take the code past a limit, or change one stretch in two ways. Then it is no fix. */
  private async markWith(fix: Change[]): Promise<Marking | undefined> {
    try {
      return await this.tools.markAgain(withChanges(this.marking.submission, fix));
    } catch (error) {
      if (error instanceof UserError || error instanceof OverlappingEdits) return undefined;
      throw error;
    }
  }

  private async bestFixOf({ fixes, perFix, isCertain, isSlip }: Suspect): Promise<Outcome | undefined> {
    let best: Outcome | undefined;
    for (const fix of fixes) {
      if (this.trials++ >= MOST_TRIALS) break;
      const marking = (isCertain || isSlip || (await this.mayHelp(fix))) && (await this.markWith(fix));
      const outcome = marking && outcomeOf(fix, this.marking, marking);
      if (!outcome) continue;
      // The fix of a habit may break a caller that shares the habit.
      const isHarmless = isSlip || outcome.lost <= outcome.gained;
      const helps =
        isCertain || isSlip ? outcome.failures.size > 0 && isHarmless : outcome.gained > 0 && outcome.lost === 0;
      // The checks must not choose what a slip meant. Only to put everything right shows that a less likely fix is the one.
      const isGuess =
        isSlip && perFix && fix !== fixes[0] && (outcome.lost > 0 || outcome.gained < outcome.failures.size);
      if (helps && !isGuess && (!best || outcome.gained - outcome.lost > best.gained - best.lost)) best = outcome;
      if (best && best.gained === best.failures.size && best.lost === 0) break;
    }
    return best;
  }
}
