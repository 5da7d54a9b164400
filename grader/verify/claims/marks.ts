import { isDeepStrictEqual } from "node:util";
import type { Assignment } from "../../model/assignment.js";
import type { Claim, Flaw } from "../../model/claim.js";
import { pathsOf } from "../../model/course-paths.js";
import { type CheckResult, isSlipCheck, type PartResult, type Result, sumOfParts } from "../../model/result.js";
import { problemLines } from "../../report/problem-text.js";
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
    flaws: notesOf(result, pathsOf(id).solutionFolder, "Fix that line."),
  };
}

export function starterEarnsNothing({ id, files }: Assignment, result: Result): Claim {
  const { solution, specs, starterFolder } = pathsOf(id);
  const earning = result.parts
    .filter(({ score }) => score > 0)
    .map((part) => ({
      headline: `The untouched starter earns ${part.score} of ${part.maxScore} in ${part.id}`,
      place: specs,
      evidence: passedIn([part]),
      remedy: "Let each of those tests call the student's code, and check what comes of it.",
    }));
  const cut = Object.values(files).some(({ hasWorkingCode }) => hasWorkingCode)
    ? "Fix that line where the starter comes from. Beside a region, a // STARTER: line can stand in for what is cut."
    : `The starter keeps only the imports, types and exports of ${solution}. Let those need nothing else.`;
  return { title: "The starter type-checks and gets 0", flaws: [...earning, ...notesOf(result, starterFolder, cut)] };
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
    const score = sumOfParts(parts);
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

function linesOf(check: CheckResult | undefined): string[] {
  if (!check) return ["there was no such check"];
  const { title, points, passed, failure } = check;
  const told = failure ? [failure.headline, ...problemLines({ failure, parts: [], checks: [check], spared: [] })] : [];
  return [`"${title}"`, passed ? "passed" : "failed", `worth ${points}`, ...told.map((line) => line.trim())];
}

/** The lines of a check's outcome that only one of two runs has. */
function differences(first: CheckResult | undefined, second: CheckResult | undefined): string[] {
  const only = (label: string, own: string[], other: string[]): string[] =>
    own.filter((line) => !other.includes(line)).map((line) => `${label} ${clip(line, LONGEST_CODE)}`);
  const [before, after] = [linesOf(first), linesOf(second)];
  return [...only("first: ", before, after), ...only("second:", after, before)];
}

/** The feedback is compared too: it shows a test's inputs, and so a spec that leaves them to chance. */
export function runsAgree(id: string, first: readonly Result[], second: readonly Result[]): Claim {
  const checksOf = (results: readonly Result[]): [string, CheckResult][] =>
    results.flatMap(({ parts }) =>
      parts.flatMap((part) => part.checks.map((check): [string, CheckResult] => [`${part.id} ${check.title}`, check])),
    );
  const [before, after] = [checksOf(first), checksOf(second)];
  const at = [...Array(Math.max(before.length, after.length)).keys()].find(
    (index) => !isDeepStrictEqual(before[index], after[index]),
  );
  const title = "Two runs give the same marks and feedback";
  if (at === undefined) return { title, flaws: [] };
  const flaw = {
    headline: `"${(before[at] ?? after[at])[0]}" went differently for the same code in a second run`,
    place: pathsOf(id).specs,
    evidence: differences(before[at]?.[1], after[at]?.[1]),
    remedy: "Take chance and the clock out of the specs: seededRandom gives the same values every time.",
  };
  return { title, flaws: [flaw] };
}

/** `results` are of code whose faults are no slips: the starter, the constants and the planted faults. */
export function fixingEarnsNothing({ id }: Assignment, results: readonly Result[]): Claim {
  const slips = results.flatMap(({ parts }) => parts.flatMap(({ checks }) => checks.filter(isSlipCheck)));
  const flaws = slips.map(({ failure }): Flaw => {
    const { before = [], after = [] } = failure?.cause?.mend ?? {};
    return {
      headline: `A fault is taken for a slip, and earns marks once it is fixed: ${failure?.cause?.title}`,
      place: `${pathsOf(id).solutionFolder}/${failure?.location?.file}:${failure?.location?.line}`,
      evidence: [...before.map((line) => `- ${line}`), ...after.map((line) => `+ ${line}`)],
      remedy: `Write that line in another way, or write slipsEarn: 0 in ${pathsOf(id).definition}.`,
    };
  });
  return { title: "Fixing slips earns nothing for the starter, a constant or a planted fault", flaws };
}
