import { Project, type SourceFile } from "ts-morph";
import { AMBIENT_TYPES, LANGUAGE } from "../../engine/read/workspace.js";
import { type Assignment, providedFiles } from "../../model/assignment.js";
import type { Submission } from "../../model/submission.js";

/** Puts `text` in the place of a stretch of one of the solution's files. */
export interface Change {
  file: string;
  start: number;
  end: number;
  text: string;
}

/** The solution, parsed and with its types known. The provided files lie beside it, as they do for a student. */
export interface Solution {
  submission: Submission;
  main: SourceFile;
  files: SourceFile[];
  graded: string[];
}

export function openSolution(assignment: Assignment): Solution {
  const { solution, graded } = assignment;
  const submission = solution as Submission;
  const project = new Project({ useInMemoryFileSystem: true, compilerOptions: LANGUAGE });
  project.createSourceFile("/ambient.d.ts", AMBIENT_TYPES);
  for (const [name, text] of Object.entries(providedFiles(assignment))) project.createSourceFile(`/${name}`, text);
  const files = Object.entries(submission.files).map(([name, text]) => project.createSourceFile(`/${name}`, text));
  return { submission, main: project.getSourceFileOrThrow(`/${submission.main}`), files, graded };
}

/** The file's key in the submission. */
export function nameOf(file: SourceFile): string {
  return file.getFilePath().slice(1);
}

/** The changes must not overlap. */
export function withChanges({ main, files }: Submission, changes: readonly Change[]): Submission {
  const changed = { ...files };
  for (const { file, start, end, text } of changes.toSorted((a, b) => b.start - a.start))
    changed[file] = changed[file].slice(0, start) + text + changed[file].slice(end);
  return { main, files: changed };
}
