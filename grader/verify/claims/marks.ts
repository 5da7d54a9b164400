import { isDeepStrictEqual } from "node:util";
import type { Assignment } from "../../model/assignment.js";
import type { Claim, Flaw } from "../../model/claim.js";
import { pathsOf } from "../../model/course-paths.js";
import { type CheckResult, isSlipCheck, type Note, type PartResult, type Result } from "../../model/result.js";
import { problemLines } from "../../report/problem-text.js";
import { clip, count } from "../../support/text.js";
import type { Aim } from "../findings.js";

export const LONGEST_CODE = 120;

export function passedIn(parts: readonly PartResult[]): string[] {
  return parts.flatMap(({ id, checks }) =>
    checks.filter(({ passed }) => passed).map(({ title }) => `passes: ${id} ${title}`),
  );
}

function notesOf({ notes }: Result, owner: string, folder: string, remedy: string): Flaw[] {
  return notes.map(({ kind, message, location }) => ({
    headline: `The ${owner} ${kind === "loading" ? "does not load cleanly" : `has a ${kind.replace("-", " ")}`}`,
    place: location && `${folder}/${location.file}:${location.line}`,
    evidence: [message],
    remedy,
  }));
}

/** A note costs no marks, but a student who gets one on untouched code is puzzled. */
export function codeIsClean({ id, files }: Assignment, ofSolution: Result, ofStarter: Result): Aim {
  const { solutionFolder, starterFolder } = pathsOf(id);
  const cut = Object.values(files).some(({ hasWorkingCode }) => hasWorkingCode)
    ? "Fix that line where the starter comes from. Beside a region, a // STARTER: line can stand in for what is cut."
    : `The starter keeps only the imports, types and exports of ${solutionFolder}. Let those need nothing else.`;
  const isInherited = ({ message }: Note): boolean => ofSolution.notes.some((note) => note.message === message);
  const ownNotes = ofStarter.notes.filter((note) => !isInherited(note));
  const flaws = [
    ...notesOf(ofSolution, "solution", solutionFolder, "Fix that line."),
    ...notesOf({ ...ofStarter, notes: ownNotes }, "starter", starterFolder, cut),
  ];
  return { title: `The solution and the starter load with ${count(flaws.length, "warning")}`, flaws };
}

function earningsOf({ parts }: Result, who: string, place: string, remedy: string): Flaw[] {
  return parts
    .filter(({ score }) => score > 0)
    .map((part) => ({
      headline: `${who} earns ${part.score} of ${part.maxScore} in ${part.id}`,
      place,
      evidence: passedIn([part]),
      remedy,
    }));
}

/** `ofFolder` is for what lies in `starter/<id>/`, where that is not the starter that a handout gets. */
export function starterEarnsNothing({ id }: Assignment, ofStarter: Result, ofFolder?: Result): Claim {
  const { specs, starterFolder } = pathsOf(id);
  const remedy = "Let each of those tests need something that the student has to write, or take it out.";
  const flaws = earningsOf(ofStarter, "The untouched starter", specs, remedy);
  if (flaws.length === 0 && ofFolder) {
    const rewrite = `Move the work elsewhere, and run: npx --no -- gradekit starter ${id} --force`;
    flaws.push(...earningsOf(ofFolder, "The code in the starter's folder", starterFolder, rewrite));
  }
  return { title: "The starter gets 0", flaws };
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

/**
 * The feedback is compared too: it shows a test's inputs, and so a spec that leaves them to chance. It also quotes type
 * errors, so both runs must have been made with the same options.
 */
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

/** `results` are of code whose faults are no slips: the constants and the planted faults. */
export function fixingEarnsNothing({ id }: Assignment, results: readonly Result[]): Aim {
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
  return {
    title: `Fixing slips earns ${flaws.length > 0 ? "marks" : "nothing"} for a constant answer or a planted fault`,
    flaws,
  };
}
