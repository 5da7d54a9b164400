import type * as tsMorph from "ts-morph";
import { type AssignmentFiles, providedFiles } from "../../model/assignment.js";
import type { Platform } from "../platform.js";
import { AMBIENT_TYPES, LANGUAGE } from "./workspace.js";

/** These files as a ts-morph project, each at `/` and its name. The provided files lie beside them, as for a student. */
export function openProject(
  files: Record<string, string>,
  assignment: AssignmentFiles,
  platform: Platform,
): tsMorph.Project {
  // It is slow to load, and most grading needs only the compiler within it.
  const { Project } = platform.require("ts-morph") as typeof tsMorph;
  const project = new Project({ useInMemoryFileSystem: true, compilerOptions: LANGUAGE });
  const all = { "ambient.d.ts": AMBIENT_TYPES, ...providedFiles(assignment), ...files };
  for (const [name, text] of Object.entries(all)) project.createSourceFile(`/${name}`, text);
  return project;
}

/** The name by which `openProject` was given the file that holds a node. */
export function fileNameOf(node: tsMorph.Node): string {
  return node.getSourceFile().getFilePath().slice(1);
}
