import { pathsOf } from "../../course/paths.js";
import type { Assignment } from "../../model/assignment.js";
import type { Claim, Flaw } from "../../model/claim.js";
import { type PartResult, type Result, sumOfPoints } from "../../model/result.js";
import { clip, count } from "../../support/text.js";
import type { ConstantAnswer } from "../variants/constants.js";

const LONGEST_CODE = 120;

function passedIn(parts: readonly PartResult[]): string[] {
  return parts.flatMap(({ id, checks }) =>
    checks.filter(({ passed }) => passed).map(({ title }) => `passes: ${id} ${title}`),
  );
}

function notesOf(result: Result, folder: string, remedy: string): Flaw[] {
  return result.notes.map(({ kind, message, location }) => ({
    headline: `Students would be told of ${kind === "loading" ? "a fault in loading" : `a ${kind.replace("-", " ")}`}`,
    place: location && `${folder}/${location.file}:${location.line}`,
    evidence: [message],
    remedy,
  }));
}

/** The grader has refused the assignment already if the solution loses marks. */
export function solutionIsClean({ id, maxScore }: Assignment, result: Result): Claim {
  return {
    title: `The solution type-checks and gets ${maxScore} of ${maxScore}`,
    flaws: notesOf(result, `solution/${id}`, "Mend that line."),
  };
}

export function starterEarnsNothing({ id }: Assignment, result: Result): Claim {
  const { solution, specs } = pathsOf(id);
  const earning = result.parts
    .filter(({ score }) => score > 0)
    .map((part) => ({
      headline: `The untouched starter earns ${part.score} of ${part.maxScore} in ${part.id}`,
      place: specs,
      evidence: passedIn([part]),
      remedy: "Let each of those tests call the student's code, and check what comes of it.",
    }));
  const cut = `The starter keeps only the imports, types and exports of ${solution}. Let those need nothing else.`;
  return { title: "The starter type-checks and gets 0", flaws: [...earning, ...notesOf(result, `starter/${id}`, cut)] };
}

/** A constant function must earn nothing in any part that is about it. */
export function constantsEarnNothing(
  { id, parts: allParts }: Assignment,
  answers: readonly ConstantAnswer[],
  results: readonly Result[],
): Claim {
  const worst = new Map<string, { score: number; flaw: Flaw }>();
  for (const [at, { part, shown }] of answers.entries()) {
    const parts = results[at].parts.filter((_, index) => allParts[index].subject === part);
    const score = sumOfPoints(parts.map((other) => other.score));
    if (score <= (worst.get(part)?.score ?? 0)) continue;
    const flaw = {
      headline: `${part} earns ${count(score, "point")} while it takes no notice of what it is given`,
      place: pathsOf(id).specs,
      evidence: [...shown.map((line) => clip(line, LONGEST_CODE)), "", ...passedIn(parts)],
      remedy: `Add a test of ${part} that needs another answer.`,
    };
    worst.set(part, { score, flaw });
  }
  return {
    title: `${count(answers.length, "constant answer gets", "constant answers get")} 0`,
    flaws: [...worst.values()].map(({ flaw }) => flaw),
  };
}

/** The feedback is compared too: it shows a test's inputs, and so a spec that leaves them to chance. */
export function runsAgree(id: string, first: readonly Result[], second: readonly Result[]): Claim {
  const checksOf = (results: readonly Result[]): [string, string][] =>
    results.flatMap(({ parts }) =>
      parts.flatMap((part) =>
        part.checks.map((check): [string, string] => [`${part.id} ${check.title}`, JSON.stringify(check)]),
      ),
    );
  const [before, after] = [checksOf(first), checksOf(second)];
  const [unsteady] = before.find(([, check], at) => check !== after[at]?.[1]) ?? after[before.length] ?? [];
  const flaw = {
    headline: `"${unsteady}" went differently for the same code in a second run`,
    place: pathsOf(id).specs,
    remedy: "Take chance and the clock out of the specs: seededRandom gives the same values every time.",
  };
  return { title: "Two runs give the same marks and feedback", flaws: unsteady === undefined ? [] : [flaw] };
}
