import { type Graded, gradePath } from "../../../engine/pool/grade-one.js";
import { THIS_RUNTIME } from "../../../engine/pool/runtime.js";
import type { Assignment } from "../../../model/assignment.js";
import { type Result, sumOfPoints } from "../../../model/result.js";
import { outputResult, type ResultFiles } from "../../../report/output-result.js";
import { passedText } from "../../../report/standing.js";
import { renderResult, renderWithin, wantsColour } from "../../../report/terminal.js";
import { likelyMeaning } from "../../../support/spelling.js";
import { listed, oneLine } from "../../../support/text.js";
import { UserError } from "../../../support/user-error.js";
import { handoutAssignment, inHandout } from "./handout.js";

export function requirePart(typed: string | undefined, { parts }: Assignment): string | undefined {
  const ids = parts.map(({ id }) => id);
  const meant = typed && likelyMeaning(typed, ids);
  if (typed === undefined || meant) return meant;
  throw new UserError(`There is no part "${typed}". The parts are ${listed(ids)}.`);
}

/** The command as the student types it, for one part or for all. */
export function commandFor(command: string, part: string | undefined): string {
  return part ? `${command} ${part}` : command;
}

/** One part, along with those that block it, since they are what there is to fix. */
function onlyPart(result: Result, id: string | undefined): Result {
  const part = result.parts.find((candidate) => candidate.id === id);
  if (!part) return result;
  const parts = result.parts.filter((other) => other === part || part.waitsFor?.includes(other.id));
  const sum = (field: "score" | "maxScore"): number => sumOfPoints(parts.map((one) => one[field]));
  return { ...result, score: sum("score"), maxScore: sum("maxScore"), parts };
}

function successOf({ assignment, files, result }: Graded, part: string | undefined): string {
  if (part) return `${part} passes its checks. To check everything: npm test`;
  const handIn = `Hand in ${listed(Object.keys(files).map(oneLine))}, as your teacher has asked: see "Hand in" in README.md.`;
  return [...passedText(result, assignment, "README.md"), handIn].join("\n\n");
}

export function report(
  graded: Graded,
  part: string | undefined,
  { again, rows }: { again: string; rows?: number },
  files: ResultFiles,
): number {
  const result = onlyPart(graded.result, part);
  const passing = result.parts.filter(({ score, maxScore }) => score === maxScore).length;
  const heading = `${graded.assignment.title}: ${part ?? `${passing} of ${result.parts.length} parts pass`}`;
  const options = { colour: wantsColour(), heading, again, onSuccess: successOf(graded, part) };
  const trace = commandFor("npm run trace", part);
  const text = rows ? renderWithin(rows, result, options) : renderResult(result, { ...options, trace });
  return outputResult(result, { text, folder: graded.folder, feedbackOnly: true }, files);
}

export async function test(typed: string | undefined, files: ResultFiles): Promise<void> {
  const assignment = handoutAssignment();
  const part = requirePart(typed, assignment);
  const graded = await gradePath(async () => assignment, inHandout(), { runtime: THIS_RUNTIME });
  process.exitCode = report(graded, part, { again: commandFor("npm test", part) }, files);
}
