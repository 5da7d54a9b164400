import type { Change } from "../../../model/change.js";
import { statementAround } from "../../compile/versions.js";
import type { Candidate } from "../../edits/edit.js";
import type { Verdict } from "../../mark/verdict.js";
import type { ts } from "../../read/compiler.js";
import type { Check } from "../../run/check.js";
import type { PartRun } from "../../run/part-run.js";
import type { Program } from "../../run/program.js";
import { partRunOn, programWith, trialBudget } from "../trial.js";

/** Many searches end after a few edits, so the first programs hold fewer. */
const EDITS_IN_A_PROGRAM = { least: 15, most: 45 };
/** Beside longer runs than this, loading hardly counts, and the steps of choosing a version might. */
const MOST_STEPS = 100_000;

function leftOutIn({ loaded }: PartRun): string {
  return `${loaded.fault?.kind} ${[...loaded.dropped].map(([id, { kind }]) => `${id} ${kind}`)}`;
}

/**
 * Nearly all edits fail the first check that they are put to, and to load the code takes longer than that check does. So
 * many are loaded at once, only to rule them out. An edit that is not ruled out is then tried by itself.
 */
export class Screening {
  private readonly statements: (ts.Statement | undefined)[];
  private program: Program | undefined;
  private loadedUpTo = 0;

  constructor(
    private readonly candidates: Candidate[],
    private readonly made: Change[],
    private readonly verdict: Verdict,
    private readonly steps: number,
    private readonly runCheck: (partRun: PartRun) => Promise<Check>,
  ) {
    this.statements =
      steps > MOST_STEPS ? [] : candidates.map(({ marked, changes }) => statementAround(marked, changes));
  }

  /** The failed check, if it rules out the edit of this number. They must be asked for in order. */
  async failureOf(number: number): Promise<Check | undefined> {
    if (!this.statements[number]) return undefined;
    if (number >= this.loadedUpTo) this.loadFrom(number);
    if (!this.program) return undefined;
    const program = this.program.anew({ version: number, budget: trialBudget(this.program.context, this.steps) });
    const check = await this.runCheck(partRunOn(program, this.verdict));
    return check.passed ? undefined : check;
  }

  private loadFrom(first: number): void {
    const { candidates, verdict } = this;
    this.loadedUpTo = first + Math.min(Math.max(first, EDITS_IN_A_PROGRAM.least), EDITS_IN_A_PROGRAM.most);
    const versions = this.statements.flatMap((statement, number) =>
      statement && first <= number && number < this.loadedUpTo
        ? { number, statement, changes: candidates[number].changes }
        : [],
    );
    const program = programWith({ versions, changes: this.made }, verdict, this.steps);
    // It loads otherwise if one of the edits does not compile, or is needed while the code loads.
    this.program = leftOutIn(partRunOn(program, verdict)) === leftOutIn(verdict.partRun) ? program : undefined;
  }
}
