import { type Accepted, entryFor } from "../../course/accepted.js";
import type { Variant } from "../../engine/edits/planting/variant.js";
import type { Assignment } from "../../model/assignment.js";
import { type Change, keyOf, withChanges } from "../../model/change.js";
import type { Flaw } from "../../model/claim.js";
import { pathsOf } from "../../model/course-paths.js";
import { problemsOf } from "../../model/problems.js";
import { hasFullMarks, type Result } from "../../model/result.js";
import type { Submission } from "../../model/submission.js";
import { groupBy } from "../../support/group-by.js";
import { lineNumberAt } from "../../support/line-number.js";
import { count } from "../../support/text.js";
import type { Evidence, Tried } from "../evidence.js";
import type { Aim, Weakness } from "../findings.js";
import type { Planted } from "../variants/versions.js";

const NO_INPUT_FOUND =
  "No input was found that shows it, and some faults change nothing. If this one breaks what the handout asks for, add a test.";

/** The lines that the changes touch, before and after. */
function diffOf({ id, solution }: Assignment, changes: readonly Change[]): Pick<Flaw, "place" | "evidence"> {
  const { file, start } = changes[0];
  const before = (solution as Submission).files[file];
  const after = withChanges(solution as Submission, changes).files[file];
  const from = before.lastIndexOf("\n", start) + 1;
  const to = `${before}\n`.indexOf("\n", (changes.at(-1) as Change).end);
  const indent = /^[ \t]*/.exec(before.slice(from))?.[0] ?? "";
  const lines = (sign: string, text: string): string[] =>
    text
      .split("\n")
      .filter((line) => !/^\s*;?\s*$/.test(line))
      .map((line) => `${sign} ${line.replace(indent, "")}`);
  return {
    place: `${pathsOf(id).solutionFolder}/${file}:${lineNumberAt(before, start)}`,
    evidence: [
      ...lines("-", before.slice(from, to)),
      ...lines("+", after.slice(from, to + after.length - before.length)),
    ],
  };
}

function besides(accepted: number): string {
  return accepted > 0 ? ` (${accepted} more accepted)` : "";
}

/** `others` is how many more faults its catcher catches. */
function weaknessOf(assignment: Assignment, { changes, identity, catcher }: Tried<Planted>, others: number): Weakness {
  const more = others > 0 ? `, and ${count(others, "other")}` : "";
  return {
    headline: `A fault in ${identity.in} loses no marks`,
    ...diffOf(assignment, changes),
    remedy: catcher
      ? `This catches it${more}. If the handout asks for it, add it to the tests of ${catcher.subject}:`
      : NO_INPUT_FOUND,
    test: catcher?.lines,
    entry: entryFor(identity),
  };
}

/** The faults of the test that catches the most come first, and those for which none was found come last. */
export function faultsLoseMarks(assignment: Assignment, { faults }: Evidence): Aim {
  const survivors = faults.filter(({ result }) => hasFullMarks(result));
  const unaccepted = survivors.filter(({ isAccepted }) => !isAccepted);
  const byTest = groupBy(
    unaccepted.filter(({ catcher }) => catcher),
    ({ catcher }) => `${catcher?.lines}`,
  );
  const flaws = [
    ...[...byTest.values()]
      .sort((a, b) => b.length - a.length)
      .flatMap((caught) => caught.map((fault) => weaknessOf(assignment, fault, caught.length - 1))),
    ...unaccepted.filter(({ catcher }) => !catcher).map((fault) => weaknessOf(assignment, fault, 0)),
  ];
  const killed = faults.length - survivors.length;
  const amount =
    flaws.length > 0
      ? `${killed} of ${killed + flaws.length} planted faults lose`
      : count(killed, "planted fault loses", "planted faults lose");
  return { title: `${amount} marks${besides(survivors.length - flaws.length)}`, flaws };
}

function lossesOf(result: Result): string[] {
  return ["", ...problemsOf(result).map(({ failure }) => `fails: ${failure.headline}`)];
}

export function wordingIsFree(assignment: Assignment, { messages, ofAllReworded: together }: Evidence): Aim {
  const { specs } = pathsOf(assignment.id);
  const remedy =
    "Unless the handout dictates these words, let the test take any. For a console program, use showsNumber or saysMoreThan.";
  const free = messages.filter(({ isAccepted }) => !isAccepted);
  const flaws = free
    .filter(({ result }) => !hasFullMarks(result))
    .map(({ changes, identity, result }): Flaw => {
      const { place, evidence = [] } = diffOf(assignment, changes);
      return {
        headline: `A message in ${identity.in} loses marks when it is put in other words`,
        place,
        evidence: [...evidence, ...lossesOf(result)],
        remedy,
        entry: entryFor(identity),
      };
    });
  if (flaws.length === 0 && !hasFullMarks(together))
    flaws.push({
      headline: "The messages lose marks when all are put in other words",
      place: specs,
      evidence: lossesOf(together).slice(1),
      remedy,
    });
  return {
    title: `Rewording ${count(free.length, "message")} loses ${flaws.length > 0 ? "marks" : "nothing"}${besides(messages.length - free.length)}`,
    flaws,
  };
}

export function acceptedAreNeeded(
  { id }: Assignment,
  { faults, messages, ungraded }: Evidence,
  accepted: readonly Accepted[],
): Aim {
  const keysOf = (variants: readonly Variant[]): string[] => variants.map(({ identity }) => keyOf(identity));
  const existing = keysOf([...faults, ...messages]);
  const needed = keysOf([
    ...ungraded,
    ...faults.filter(({ result }) => hasFullMarks(result)),
    ...messages.filter(({ result }) => !hasFullMarks(result)),
  ]);
  const flaws = accepted.flatMap((entry, at) => {
    if (needed.includes(keyOf(entry))) return [];
    const why = existing.includes(keyOf(entry)) ? "the specs now deal with it" : "the solution has no such code";
    return {
      headline: `Entry ${at + 1} is stale: ${why}`,
      place: pathsOf(id).acceptedFaults,
      evidence: [`in ${entry.in}: ${entry.code}`, `becomes: ${entry.becomes}`],
      remedy: "Take the entry out.",
    };
  });
  return { title: `${flaws.length > 0 ? "An" : "No"} accepted fault is stale`, flaws };
}
