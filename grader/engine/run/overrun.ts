import type { Call } from "./call.js";
import type { PartRun } from "./part-run.js";

/** Ends a check that would go on for ever, although each of its calls comes to an end. */
export class Overrun extends Error {
  constructor(readonly how: "iterator" | "calls" | "waiting" | "stuck") {
    super(`The check was stopped: ${how}`);
  }
}

const MOST = { iterator: 12_000, calls: 250_000, waiting: 12_000 };
/** Code that has overrun once gets this share from then on, or every check would spend as long on the same fault. */
const REDUCED_SHARE = 1 / 10;
/** A check that has used the student's objects this often is also held to a total of steps. */
const MANY_USES = 500;
const TIMES_ONE_CALL = 3;
const TIMES_THE_SOLUTION = 3;

const hasOverrun = new WeakSet<object>();

export function isIteratorStep({ operation, member }: Call): boolean {
  return operation === "invoke" && member === "next";
}

/** The account of one whole check. It counts calls and steps, and so comes out the same on every machine. */
export class Allowance {
  private readonly used = { iterator: 0, calls: 0, waiting: 0 };
  private uses = 0;
  private steps = 0;

  /** `ofSolution` is the most steps that any call takes the solution in this check. */
  constructor(
    private readonly partRun: PartRun,
    private readonly ofSolution: number = 0,
  ) {}

  /** Gives the overrun, if this was too much. Only work on objects adds `steps`, as only that can be led on without end. */
  spend(how: keyof typeof MOST, steps?: number): Overrun | undefined {
    const { program } = this.partRun;
    const share = how !== "calls" && hasOverrun.has(program) ? REDUCED_SHARE : 1;
    this.uses += steps === undefined ? 0 : 1;
    this.steps += steps ?? 0;
    const isTooMuchWork =
      this.uses > MANY_USES &&
      this.steps > TIMES_THE_SOLUTION * this.ofSolution * this.uses &&
      this.steps > TIMES_ONE_CALL * share * program.budget.stepsFor("a whole check", this.ofSolution);
    if (++this.used[how] <= MOST[how] * share && !isTooMuchWork) return undefined;
    hasOverrun.add(program);
    return new Overrun(how);
  }
}
