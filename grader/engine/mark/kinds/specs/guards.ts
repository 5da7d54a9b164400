import { pathsOf } from "../../../../model/course-paths.js";
import { AssignmentFault } from "../../../../support/user-error.js";
import type { GradingContext } from "../../../run/context.js";
import { PartRun } from "../../../run/part-run.js";
import type { Specs } from "../../../run/specs.js";
import type { PlannedPart } from "../../plan.js";
import { workingStarterOf } from "../../starter.js";
import { type Judged, judgeParts } from "../../swaps.js";
import { runPart } from "../../verdict.js";

/** Makes a guard of each check that the starter passes, so that the points lie on what is left for the student to do. */
export async function findGuards(specs: Specs, plan: PlannedPart[], context: GradingContext): Promise<void> {
  const program = workingStarterOf(context)?.program;
  if (!program) return;
  // The public checks alone may well leave a bug for the student to find.
  const isWhole = plan.some(({ checks }) => checks.some(({ hidden }) => hidden));
  const judged = new Map<string, Judged>();
  await judgeParts(specs, plan, program, judged);
  for (const planned of plan) {
    // A check may pass with the starter's own functions, or only once those that it calls are corrected.
    const verdicts = [
      await runPart(specs, planned, new PartRun(program, {}, planned.part.id)),
      judged.get(planned.part.id)?.best,
    ];
    const passes = planned.checks.map((_, at) => verdicts.some((verdict) => verdict?.checks[at].passed));
    // Where only the approach is wrong in the starter, as in rewriting a loop, the checks have to keep their points.
    const isAllDone = !passes.includes(false);
    for (const [at, check] of planned.checks.entries())
      check.isGuard = passes[at] && (!isAllDone || !!verdicts[0]?.isFull);
    if (isWhole && isAllDone && verdicts.some((verdict) => verdict?.isFull)) {
      const { id } = planned.part;
      throw new AssignmentFault(
        `${pathsOf(context.assignment.id).specs}: the starter passes every test of ${id}, so there is nothing to earn. Add a test that it fails.`,
      );
    }
  }
}
