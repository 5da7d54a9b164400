import { LOADING } from "../../engine/run/context.js";
import { type Assignment, withoutTests } from "../../model/assignment.js";
import type { Flaw } from "../../model/claim.js";
import { pathsOf } from "../../model/course-paths.js";
import type { Result } from "../../model/result.js";
import { count } from "../../support/text.js";
import type { Aim } from "../findings.js";
import { gapsIn } from "../native/gaps.js";
import type { NativeRun } from "../native/run.js";
import { type GradedCode, subjectsAt } from "../variants/graded-code.js";

const ONLY_FOR_THE_TEACHER = "No mark depends on plain vitest. Fix this if you want to run the specs there yourself.";
const ONLY_IN_THE_SANDBOX =
  "See whether the solution keeps something from one test to the next, or uses a random number, today's date or " +
  "process.exit. The sandbox makes those harmless, and so no mark depends on this.";

/** `solution` is the sandbox's result, in which every check passed. It has `steps` for each test of the specs. */
export function verdictsAgree({ id }: Assignment, run: NativeRun, solution: Result): Aim {
  const flaws: Flaw[] = [
    ...run.broken.map(({ file, message }) => ({
      headline: "A spec fails outside its tests under plain vitest",
      place: file,
      evidence: [message],
      remedy: ONLY_FOR_THE_TEACHER,
    })),
    ...run.tests
      .filter(({ failure }) => failure !== undefined)
      .map(({ file, suites, title, failure }) => ({
        headline: `"${[suites[0] ?? [], title].flat().join(" ")}" passes in the sandbox, and fails under plain vitest`,
        place: file,
        evidence: [`${failure}`],
        remedy: /^(Reference|Syntax)Error/.test(`${failure}`) ? ONLY_FOR_THE_TEACHER : ONLY_IN_THE_SANDBOX,
      })),
  ];
  const checks = Object.keys(solution.steps ?? {}).filter((check) => check !== LOADING);
  if (flaws.length === 0 && checks.length !== run.tests.length) {
    flaws.push({
      headline: `The sandbox runs ${count(checks.length, "test")}, and plain vitest ${run.tests.length}`,
      place: pathsOf(id).specs,
      remedy: "Declare the same tests wherever the specs run.",
    });
  }
  return {
    title: `Plain vitest and the sandbox ${flaws.length > 0 ? "disagree" : `agree on ${count(checks.length, "test")}`}`,
    flaws,
  };
}

export function specsReachAll(assignment: Assignment, { coverage }: NativeRun, graded: GradedCode): Aim {
  const { id, solution } = assignment;
  const flaws = Object.entries(solution ? withoutTests(solution, assignment).files : {}).flatMap(
    ([name, source]): Flaw[] => {
      const file = `${pathsOf(id).solutionFolder}/${name}`;
      const lines = source.split("\n");
      return (coverage[file] ? gapsIn(coverage[file]) : []).flatMap(({ line, column, what }) => {
        const position = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, column);
        if (subjectsAt(graded, name, position).length === 0) return [];
        const text = lines[line - 1];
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
  return {
    title: `The specs ${flaws.length > 0 ? "do not " : ""}reach every line and branch of the graded code`,
    flaws,
  };
}
