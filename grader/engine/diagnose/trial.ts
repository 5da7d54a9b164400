import type { Change } from "../../model/change.js";
import type { Verdict } from "../mark/verdict.js";
import { Attempt } from "../run/attempt.js";
import { Budget } from "../run/budget.js";
import { Program } from "../run/program.js";

/**
 * An attempt like the one that gave `verdict`, on code with these changes. They are made as the code is compiled, which
 * is several times quicker than reading it again, so they must not change which functions there are.
 */
export function attemptWith(changes: readonly Change[], { attempt }: Verdict, steps?: number): Attempt {
  const { context, code } = attempt.program;
  const files = code.files.map((file) => ({
    ...file,
    edits: [
      ...changes.filter((change) => change.file === file.name),
      ...file.edits.filter(({ isForApproach }) => !isForApproach),
    ],
  }));
  const budget = new Budget(context, "trial");
  budget.noteFinished(steps ?? 0);
  return new Attempt(new Program(context, { ...code, files }, budget), attempt.swaps, "trial");
}
