import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../support/user-error.js";
import { RESULTS } from "../output/names.js";
import type { Action } from "./action.js";
import { appendActions, MARKING, type Marking, markingFilesIn, newMarkingFile, readMarking } from "./files.js";

export function refuseOtherAssignments(actions: readonly Action[], assignment: string, source: string): void {
  const other = actions.find((action) => action.assignment !== assignment);
  if (other) throw new UserError(`${source} has marking of ${other.assignment}, but this class is of ${assignment}.`);
}

/** A marker may send their whole copy, its marking folder, or a file from that. */
function filesOf(source: string): string[] {
  if (!existsSync(source)) throw new UserError(`Cannot join ${source}: there is no such file or folder.`);
  if (statSync(source).isFile() && /\.jsonl$/i.test(source)) return [source];
  const files = [join(source, MARKING), source].flatMap(markingFilesIn);
  if (files.length > 0) return files;
  const why = existsSync(join(source, RESULTS))
    ? "nobody has marked anything there."
    : `it is not a copy of the output folder, nor that copy's ${MARKING} folder, nor a file from there.`;
  throw new UserError(`Cannot join ${source}: ${why}`);
}

/** Copies into the output folder the actions that it lacks, and returns those. If one source is refused, nothing is copied. */
export function joinMarking(folder: string, assignment: string, sources: readonly string[]): Marking {
  const known = new Set(readMarking(markingFilesIn(join(folder, MARKING))).actions.map(({ id }) => id));
  const theirs = sources.map((source) => {
    const marking = readMarking(filesOf(source));
    refuseOtherAssignments(marking.actions, assignment, source);
    return marking;
  });
  const byId = new Map(theirs.flatMap(({ actions }) => actions).map((action) => [action.id, action]));
  const actions = [...byId.values()].filter(({ id }) => !known.has(id));
  if (actions.length > 0) appendActions(newMarkingFile(folder, "joined"), actions);
  return { actions, warnings: theirs.flatMap(({ warnings }) => warnings) };
}
