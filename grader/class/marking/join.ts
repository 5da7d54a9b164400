import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { UserError } from "../../support/user-error.js";
import type { DecidedClass } from "../decide.js";
import { RESULTS, TEACHERS_FILES } from "../output/names.js";
import { readEarlierResults } from "../results-file.js";
import type { Action } from "./action.js";
import { actionsForEdits } from "./copy-edits.js";
import { appendActions, MARKING, type Marking, markingFilesIn, newMarkingFile, readMarking } from "./files.js";

export function refuseOtherAssignments(
  actions: readonly Pick<Action, "assignment">[],
  assignment: string,
  source: string,
): void {
  const other = actions.find((action) => action.assignment !== assignment);
  if (other) throw new UserError(`${source} has marking of ${other.assignment}, but this class is of ${assignment}.`);
}

/** The copy of the output folder that a source is, or lies in. */
function copyAround(source: string): string | undefined {
  const folder = resolve(statSync(source).isFile() ? dirname(source) : source);
  const copy = basename(folder) === MARKING ? dirname(folder) : source;
  return [RESULTS, ...TEACHERS_FILES].some((name) => existsSync(join(copy, name))) ? copy : undefined;
}

/** A marker may send their whole copy, its marking folder, or a file from that. */
function markingOf(source: string, decided: DecidedClass): Marking {
  if (!existsSync(source)) throw new UserError(`Cannot join ${source}: there is no such file or folder.`);
  const isOneFile = statSync(source).isFile() && /\.jsonl$/i.test(source);
  const files = isOneFile ? [source] : [join(source, MARKING), source].flatMap(markingFilesIn);
  const { actions, warnings } = readMarking(files);
  const copy = copyAround(source);
  const other = (copy && readEarlierResults(copy)) || undefined;
  refuseOtherAssignments([...actions, ...(other ? [other] : [])], decided.graded.outline.assignment, source);
  const edits = copy ? actionsForEdits(copy, decided) : [];
  if (copy || files.length > 0) return { actions: [...actions, ...edits], warnings };
  throw new UserError(
    `Cannot join ${source}: it is not a copy of the output folder, nor that copy's ${MARKING} folder, nor a file from there.`,
  );
}

/** Copies into the output folder the actions that it lacks, and returns those. If one source is refused, nothing is copied. */
export function joinMarking(folder: string, decided: DecidedClass, sources: readonly string[]): Marking {
  const theirs = sources.map((source) => markingOf(source, decided));
  const byId = new Map(theirs.flatMap(({ actions }) => actions).map((action) => [action.id, action]));
  const actions = [...byId.values()].filter(({ id }) => !decided.hand.ledger.actions.has(id));
  if (actions.length > 0) appendActions(newMarkingFile(folder, "joined"), actions);
  return { actions, warnings: theirs.flatMap(({ warnings }) => warnings) };
}
