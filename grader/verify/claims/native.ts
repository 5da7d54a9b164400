import { LOADING } from "../../engine/run/context.js";
import { type Assignment, withoutTests } from "../../model/assignment.js";
import type { Claim, Flaw } from "../../model/claim.js";
import { pathsOf } from "../../model/course-paths.js";
import type { Result } from "../../model/result.js";
import { count } from "../../support/text.js";
import { gapsIn } from "../native/gaps.js";
import type { NativeRun } from "../native/run.js";

const ONLY_IN_THE_SANDBOX =
  "Only the sandbox loads the solution afresh for each test, fixes chance and the clock, and allows process.exit. " +
  "Let the solution depend on none of those, so that it behaves the same on a student's machine.";

/** `solution` is the sandbox's result, in which every check passed. It has `steps` for each test of the specs. */
export function verdictsAgree({ id }: Assignment, run: NativeRun, solution: Result): Claim {
  const flaws: Flaw[] = [
    ...run.broken.map(({ file, message }) => ({
      headline: "A spec fails outside its tests under plain vitest",
      place: file,
      evidence: [message],
    })),
    ...run.tests
      .filter(({ failure }) => failure !== undefined)
      .map(({ file, suites, title, failure }) => ({
        headline: `"${[suites[0] ?? [], title].flat().join(" ")}" passes in the sandbox, and fails under plain vitest`,
        place: file,
        evidence: [`${failure}`],
      })),
  ].map((flaw) => ({ ...flaw, remedy: ONLY_IN_THE_SANDBOX }));
  const checks = Object.keys(solution.steps ?? {}).filter((check) => check !== LOADING);
  if (flaws.length === 0 && checks.length !== run.tests.length) {
    flaws.push({
      headline: `The sandbox runs ${count(checks.length, "test")}, and plain vitest ${run.tests.length}`,
      place: pathsOf(id).specs,
      remedy: "Declare the same tests wherever the specs run.",
    });
  }
  return { title: `Plain vitest and the sandbox agree on ${count(checks.length, "test")}`, flaws };
}

export function specsReachAll(assignment: Assignment, { coverage, broken }: NativeRun): Claim {
  const { id, solution } = assignment;
  const flaws = Object.entries(solution ? withoutTests(solution, assignment).files : {}).flatMap(
    ([name, source]): Flaw[] => {
      const file = `${pathsOf(id).solutionFolder}/${name}`;
      if (!coverage[file])
        return [{ headline: "No test loads this file", place: file, remedy: "Take it out of the solution." }];
      return gapsIn(coverage[file]).map(({ line, column, what }) => {
        const text = source.split("\n")[line - 1];
        const indent = text.length - text.trimStart().length;
        return {
          headline: `No test ${what}`,
          place: `${file}:${line}`,
          evidence: [text.trim(), ...(column > indent ? [`${" ".repeat(column - indent)}^`] : [])],
          remedy: "Add a test that does. If the handout does not ask for this code, take it out of the solution.",
        };
      });
    },
  );
  // A spec that did not load reached nothing, and that has been told.
  return { title: "The specs reach every line and branch of the solution", flaws: broken.length > 0 ? [] : flaws };
}
