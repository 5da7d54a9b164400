import type { Change } from "../../model/change.js";
import type { Verdict } from "../mark/verdict.js";
import { Budget } from "../run/budget.js";
import type { GradingContext } from "../run/context.js";
import { PartRun } from "../run/part-run.js";
import { Program } from "../run/program.js";

/** `steps` is the most that the unchanged code takes for anything that it finishes. */
export function trialBudget(context: GradingContext, steps: number): Budget {
  const budget = new Budget(context, "trial");
  budget.noteFinished(steps);
  return budget;
}

/**
 * The code that gave `verdict`, with these changes. They are made as the code is compiled, which is several times quicker
 * than reading it again, so they must not change which functions there are.
 */
export function programWith(changes: readonly Change[], { partRun }: Verdict, steps: number): Program {
  const { context, code } = partRun.program;
  const files = code.files.map((file) => ({
    ...file,
    edits: [
      ...changes.filter((change) => change.file === file.name),
      ...file.edits.filter(({ isForApproach }) => !isForApproach),
    ],
  }));
  return new Program(context, { ...code, files }, trialBudget(context, steps));
}

/** A part run like the one that gave `verdict`, on other code. */
export function partRunOn(program: Program, { partRun }: Verdict): PartRun {
  return new PartRun(program, partRun.swaps, "trial");
}
