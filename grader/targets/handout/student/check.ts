import { readdirSync, statSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { type Graded, gradePath } from "../../../engine/pool/grade-one.js";
import type { Assignment } from "../../../model/assignment.js";
import { type Result, sumOfPoints } from "../../../model/result.js";
import { outputResult, type ResultFiles } from "../../../report/output-result.js";
import { renderResult, type TerminalOptions, wantsColour } from "../../../report/terminal.js";
import { likelyMeaning } from "../../../support/spelling.js";
import { COLUMNS, wrap } from "../../../support/terminal-text.js";
import { clip, count, listed, oneLine } from "../../../support/text.js";
import { UserError } from "../../../support/user-error.js";
import { handoutAssignment, inHandout } from "./handout.js";

const POLL_MILLISECONDS = 250;

function requirePart(typed: string | undefined, { parts }: Assignment): string | undefined {
  const ids = parts.map(({ id }) => id);
  const meant = typed && likelyMeaning(typed, ids);
  if (typed === undefined || meant) return meant;
  throw new UserError(`There is no part "${typed}". The parts are ${listed(ids)}.`);
}

/** One part, along with those that it waits for, since they are what there is to mend. */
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
  if (result.parts.some(({ checks }) => checks.some(({ hidden }) => hidden)))
    return `Every check passes, the hidden ones too. Well done!\n\n${handIn}`;
  return (
    "All the public checks pass. Well done!\n\n" +
    `Your mark also depends on hidden checks. ${assignment.hiddenChecksTry ? `They try ${assignment.hiddenChecksTry}. ` : ""}` +
    `They ask nothing that README.md does not say, so read it once more beside your code.\n\n${handIn}`
  );
}

function report(
  graded: Graded,
  part: string | undefined,
  advice: Pick<TerminalOptions, "again" | "mostProblems">,
  files: ResultFiles,
): number {
  const result = onlyPart(graded.result, part);
  const passing = result.parts.filter(({ score, maxScore }) => score === maxScore).length;
  const heading = `${graded.assignment.title}: ${part ?? `${passing} of ${result.parts.length} parts pass`}`;
  const text = renderResult(result, { colour: wantsColour(), heading, ...advice, onSuccess: successOf(graded, part) });
  return outputResult(result, { text, folder: graded.folder, feedbackOnly: true }, files);
}

export async function test(typed: string | undefined, files: ResultFiles): Promise<void> {
  const assignment = handoutAssignment();
  const part = requirePart(typed, assignment);
  const graded = await gradePath(async () => assignment, inHandout());
  process.exitCode = report(graded, part, { again: ["npm test", part ?? []].flat().join(" ") }, files);
}

/** Polling sees a save however the editor makes it, and on any disk. */
function stateOf(known: string[]): string {
  const names = new Set([...known, ...readdirSync(inHandout()).filter((name) => name.endsWith(".ts"))]);
  return JSON.stringify(
    [...names].sort().map((name) => [name, statSync(inHandout(name), { throwIfNoEntry: false })?.mtimeMs]),
  );
}

export async function watch(typed: string | undefined): Promise<void> {
  const assignment = handoutAssignment();
  const part = requirePart(typed, assignment);
  let known: string[] = [];
  let checked = "";
  // The next worker starts at once, and is ready by the time that the student saves.
  const afterNextSave = async (): Promise<Assignment> => {
    while (stateOf(known) === checked) await pause(POLL_MILLISECONDS);
    checked = stateOf(known);
    return assignment;
  };
  for (;;) {
    try {
      const graded = await gradePath(afterNextSave, inHandout());
      known = Object.keys(graded.files);
      console.clear();
      report(graded, part, { again: "save the file", mostProblems: 1 }, {});
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      console.log(oneLine(error.message));
    }
    console.log("\nWatching for changes. Ctrl+C stops.");
  }
}

export async function showUnreachedLines(): Promise<void> {
  const { result, files } = await gradePath(async () => handoutAssignment(), inHandout(), { findUnreached: true });
  const { unreached, parts, reason } = result;
  if (!unreached) throw new UserError(`${reason}`);
  const say = (text: string): void => console.log(wrap(text, COLUMNS).join("\n"));
  if (result.notes.some(({ kind }) => kind === "syntax-error"))
    return say("First mend the syntax error that npm test shows.");
  if (unreached.length === 0) return say("The checks reach every line inside your functions.");
  say(`No check reached ${count(unreached.length, "line")} of yours:\n`);
  for (const { file, line } of unreached) {
    console.log(
      `  ${oneLine(file)}:${`${line}`.padEnd(4)} ${clip(oneLine(files[file].split("\n")[line - 1]).trim(), 100)}`,
    );
  }
  const waiting = parts.filter(({ waitsFor }) => waitsFor).map(({ id }) => id);
  if (waiting.length > 0) say(`\nNothing was run for ${listed(waiting)}, as other functions have to work first.`);
  say("\nThat costs no marks, but nothing has shown that these lines are right. Which input would get there?");
}
