import type { PlannedPart } from "../mark/plan.js";
import type { Verdict } from "../mark/verdict.js";
import { Budget } from "../run/budget.js";
import type { GradingContext } from "../run/context.js";
import { PartRun } from "../run/part-run.js";
import { Program, type ProgramOptions } from "../run/program.js";

export function trialBudget(context: GradingContext, steps: number): Budget {
  const budget = new Budget(context, "trial");
  budget.noteFinished(steps);
  return budget;
}

/** The code that gave `verdict`, varied as it is compiled. That is several times quicker than reading it again. */
export function programWith(options: ProgramOptions, { partRun }: Verdict, steps: number): Program {
  const { context, code } = partRun.program;
  return new Program(context, code, {
    events: [],
    ...options,
    unvaried: partRun.loaded,
    budget: trialBudget(context, steps),
  });
}

/** A part run like the one that gave `verdict`, on other code. */
export function partRunOn(program: Program, { partRun }: Verdict): PartRun {
  return new PartRun(program, partRun.swaps, "trial");
}

/** The most that the unchanged code, or the solution, takes for anything that it finishes. */
export function stepsOf(planned: PlannedPart, { checks }: Verdict): number {
  const finished = checks.filter(({ passed }) => passed).map(({ steps }) => steps);
  return Math.max(...finished, ...planned.checks.map(({ solutionSteps = 0 }) => solutionSteps));
}
