import { type Accepted, entryFor } from "../../course/accepted.js";
import { isAccepted, type Variant } from "../../engine/edits/planting/variant.js";
import type { Assignment } from "../../model/assignment.js";
import { type Change, keyOf, withChanges } from "../../model/change.js";
import type { Flaw } from "../../model/claim.js";
import { pathsOf } from "../../model/course-paths.js";
import { problemsOf } from "../../model/problems.js";
import { hasFullMarks, type Result } from "../../model/result.js";
import type { Submission } from "../../model/submission.js";
import { lineNumberAt } from "../../support/line-number.js";
import { count } from "../../support/text.js";
import type { Aim } from "../findings.js";

export interface Tried extends Variant {
  result: Result;
}

/** Every changed solution, with its result. */
export interface Trials {
  faults: readonly Tried[];
  messages: readonly Tried[];
  /** With every message reworded but the accepted ones. */
  together: Result;
  accepted: readonly Accepted[];
  /** Those that lie in code that is not graded, and so were not tried. */
  untried: readonly Variant[];
}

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

export function faultsLoseMarks(assignment: Assignment, { faults, accepted }: Trials): Aim {
  const survivors = faults.filter(({ result }) => hasFullMarks(result));
  const flaws = survivors
    .filter((fault) => !isAccepted(fault, accepted))
    .map(({ changes, identity }) => ({
      headline: `A fault in ${identity.in} loses no marks`,
      ...diffOf(assignment, changes),
      remedy: "Add a test that this fails, if the handout asks for what it changes.",
      entry: entryFor(identity),
    }));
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

export function wordingIsFree(assignment: Assignment, { messages, together, accepted }: Trials): Aim {
  const { specs } = pathsOf(assignment.id);
  const remedy =
    "Unless the handout dictates these words, let the test take any. For a console program, use showsNumber or saysMoreThan.";
  const free = messages.filter((message) => !isAccepted(message, accepted));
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

export function acceptedAreNeeded({ id }: Assignment, { faults, messages, accepted, untried }: Trials): Aim {
  const keysOf = (variants: readonly Variant[]): string[] => variants.map(({ identity }) => keyOf(identity));
  const existing = keysOf([...faults, ...messages]);
  const needed = keysOf([
    ...untried,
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
  return { title: "No accepted fault is stale", flaws };
}
