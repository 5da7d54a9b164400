import { loadAssignment } from "../../engine/load-assignment.js";
import { type KindName, PART_KINDS } from "../../engine/mark/kinds/definitions.js";
import type { Assignment } from "../../model/assignment.js";
import type { Claim, Flaw } from "../../model/claim.js";
import { pathsOf } from "../../model/course-paths.js";
import { problemsOf } from "../../model/problems.js";
import type { CheckResult, PartResult, Result } from "../../model/result.js";
import type { Submission } from "../../model/submission.js";
import { problemLines } from "../../report/problem-text.js";
import { blamingTheAssignment, trial } from "../trials.js";

function partsWithoutPublicTest({ id }: Assignment, { parts, steps = {} }: Result): Flaw[] {
  const testsOf = ({ checks }: PartResult): CheckResult[] => checks.filter((check) => check.id in steps);
  return parts
    .filter((part) => testsOf(part).length > 0 && testsOf(part).every(({ hidden }) => hidden))
    .map((part) => ({
      headline: `${part.id} has no test that students can run`,
      place: `${pathsOf(id).specs}/public.spec.ts`,
      remedy: `Add describe("${part.id}", ...) there, with an example from the handout.`,
    }));
}

/** `result` is the solution's, marked as in a student's repository. */
function publicFailures({ id, parts }: Assignment, result: Result): Flaw[] {
  const kindOf = (part: string): KindName => parts.find(({ id }) => id === part)?.kind as KindName;
  return problemsOf(result).map((problem) => ({
    headline: `With the public checks alone, the solution is told: ${problem.failure.headline}`,
    place: `${pathsOf(id).specs}/public.spec.ts`,
    evidence: problemLines(problem),
    remedy: PART_KINDS[kindOf(problem.parts[0])].ifPublicChecksFail,
  }));
}

export async function publicChecksSuffice(assignment: Assignment, ofSolution: Result): Promise<Claim> {
  const { id, course, solution } = assignment;
  const title = "Every part has a public test, and those alone pass the solution";
  const untested = partsWithoutPublicTest(assignment, ofSolution);
  if (untested.length > 0) return { title, flaws: untested };
  const shown = await blamingTheAssignment(() => loadAssignment(id, { from: course, publicOnly: true }));
  const [result] = await trial(
    { ...shown, solution: undefined, withheld: undefined, solutionSteps: ofSolution.steps },
    [solution as Submission],
  );
  return { title, flaws: publicFailures(assignment, result) };
}
