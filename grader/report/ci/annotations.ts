import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { furtherNotes, noteText, problemsOf } from "../../model/problems.js";
import type { Location, Result } from "../../model/result.js";
import { isNotGraded } from "../../model/result.js";
import { problemLines } from "../problem-text.js";
import type { Annotation } from "./workflow-commands.js";

/** GitHub shows this many annotations of each level for a step, and drops the rest. */
const MOST_OF_A_LEVEL = 10;

export interface Folders {
  /** What the submission's paths are relative to. */
  folder: string;
  /** The top of the repository. */
  workspace: string;
}

function withoutLinks(folder: string): string {
  return existsSync(folder) ? realpathSync(folder) : folder;
}

function placeOf(location: Location | undefined, { folder, workspace }: Folders): Annotation["place"] {
  if (!location) return undefined;
  const path = relative(withoutLinks(workspace), join(withoutLinks(folder), location.file));
  const steps = path.split(sep);
  return steps[0] === ".." || isAbsolute(path) ? undefined : { file: steps.join("/"), line: location.line };
}

/** One annotation for each thing to fix, first cause first, and then one for each note. */
export function annotationsOf(result: Result, folders: Folders): Annotation[] {
  if (isNotGraded(result)) return [{ level: "error", title: "Not graded", message: result.reason ?? "" }];
  const problems = problemsOf(result).map((problem, index): Annotation => {
    const { headline: title, location } = problem.failure;
    const level = index < MOST_OF_A_LEVEL ? "error" : "warning";
    return { level, title, message: problemLines(problem).join("\n") || title, place: placeOf(location, folders) };
  });
  const notes = furtherNotes(result).map((note): Annotation => {
    const place = placeOf(note.location, folders);
    return { level: "notice", title: "Worth knowing", message: noteText(note), place };
  });
  return [...problems.slice(0, 2 * MOST_OF_A_LEVEL), ...notes.slice(0, MOST_OF_A_LEVEL)];
}
