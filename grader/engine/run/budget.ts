import type { Fault } from "../sandbox/fault.js";

const REDUCED_SHARE = 1 / 100;
/** A turn of a conversation may call each of several slow helpers. */
const CALLS_OF_THE_SLOWEST = 8;
const RUNAWAY: Fault["kind"][] = ["endless-loop", "memory", "too-much-output"];

/**
 * How many steps a submission's calls may take. Code that has run away once is given less from then on, or one endless
 * loop would cost its full budget in every check. Both budgets grow with the slowest call that finished, so that
 * wasteful code is not taken for endless. All of this depends on steps alone, and so is the same on every machine.
 */
export class Budget {
  private slowest = 0;
  private readonly runaways = new Map<string, Fault>();

  constructor(private readonly steps: number) {}

  /** Enough for any code like that which has finished so far. */
  get reduced(): number {
    return Math.ceil(this.steps * REDUCED_SHARE) + CALLS_OF_THE_SLOWEST * this.slowest;
  }

  stepsFor(scope: string): number {
    return this.runaways.has(scope) ? this.reduced : this.steps + CALLS_OF_THE_SLOWEST * this.slowest;
  }

  noteFinished(steps: number): void {
    this.slowest = Math.min(this.steps, Math.max(this.slowest, steps));
  }

  /** Gives the fault to report: code stopped early by the reduced budget was running away as it did the first time. */
  noteStopped(scope: string, fault: Fault): Fault {
    if (!RUNAWAY.includes(fault.kind)) return fault;
    const first = this.runaways.get(scope) ?? fault;
    this.runaways.set(scope, first);
    return first;
  }
}
