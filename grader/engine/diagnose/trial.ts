import type { Change } from "../../model/change.js";
import type { Verdict } from "../mark/verdict.js";
import { Attempt } from "../run/attempt.js";
import { Budget } from "../run/budget.js";
import type { GradingContext } from "../run/context.js";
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
export function programWith(changes: readonly Change[], { attempt }: Verdict, steps: number): Program {
  const { context, code } = attempt.program;
  const files = code.files.map((file) => ({
    ...file,
    edits: [
      ...changes.filter((change) => change.file === file.name),
      ...file.edits.filter(({ isForApproach }) => !isForApproach),
    ],
  }));
  return new Program(context, { ...code, files }, trialBudget(context, steps));
}

/** An attempt like the one that gave `verdict`, on other code. */
export function attemptOn(program: Program, { attempt }: Verdict): Attempt {
  return new Attempt(program, attempt.swaps, "trial");
}
