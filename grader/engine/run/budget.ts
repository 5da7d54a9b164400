import type { Fault } from "../sandbox/fault.js";
import type { GradingContext } from "./context.js";

const REDUCED_SHARE = 1 / 100;
/** A turn of a conversation may call each of several slow helpers. */
const CALLS_OF_THE_SLOWEST = 8;
/** A check in which the solution takes this many steps is about heavy work. */
export const HEAVY_STEPS = 200_000;
const TIMES_THE_SOLUTION = 20;
const MOST_STEPS = 1_000_000_000;
const MOST_FOR_THE_SOLUTION = MOST_STEPS / 4;
/** Many of the edits that are tried on wrong code make it loop for ever. No mark depends on these runs. */
const STEPS_OF_A_TRIAL = 500_000;
/** Most of them go on reporting, and a full recording stops the code sooner. */
const STEPS_OF_A_TRACE = 400_000_000;
const RUNAWAY: Fault["kind"][] = ["endless-loop", "memory", "too-much-output"];

/**
 * How many steps a submission's calls may take. Code that has run away once is given less from then on, or one endless
 * loop would cost its full budget in every check. Both budgets grow with the slowest call that finished, so that
 * wasteful code is not taken for endless. All of this depends on steps alone, and so is the same on every machine.
 */
export class Budget {
  private slowest = 0;
  private readonly runaways = new Map<string, Fault>();

  private readonly steps: number;
  /** A teacher who has set the limit means that limit. */
  private readonly followsSolution: boolean;

  constructor(
    { limits, definition }: Pick<GradingContext, "limits" | "definition">,
    purpose?: "solution" | "trial" | "trace",
  ) {
    this.followsSolution = definition.limits?.steps === undefined;
    const usual = purpose === "trial" ? STEPS_OF_A_TRIAL : purpose === "trace" ? STEPS_OF_A_TRACE : limits.steps;
    this.steps = purpose === "solution" && this.followsSolution ? MOST_FOR_THE_SOLUTION : usual;
  }

  /** Enough for any code like that which has finished so far. */
  get reduced(): number {
    return Math.ceil(this.steps * REDUCED_SHARE) + CALLS_OF_THE_SLOWEST * this.slowest;
  }

  /** `ofSolution` is what the solution takes in the check at hand. */
  stepsFor(scope: string, ofSolution: number = 0): number {
    const usual = this.runaways.has(scope) ? this.reduced : this.steps + CALLS_OF_THE_SLOWEST * this.slowest;
    const isHeavy = this.followsSolution && ofSolution >= HEAVY_STEPS;
    return isHeavy ? Math.max(usual, Math.min(TIMES_THE_SOLUTION * ofSolution, MOST_STEPS)) : usual;
  }

  isRunaway(fault: Fault | undefined): boolean {
    return !!fault && RUNAWAY.includes(fault.kind);
  }

  noteFinished(steps: number): void {
    this.slowest = Math.min(this.steps, Math.max(this.slowest, steps));
  }

  /** Gives the fault to report: code stopped early by the reduced budget was running away as it did the first time. */
  noteStopped(scope: string, fault: Fault): Fault {
    if (!this.isRunaway(fault)) return fault;
    const first = this.runaways.get(scope) ?? fault;
    this.runaways.set(scope, first);
    return first;
  }
}
