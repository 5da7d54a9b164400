import { type AssignmentFiles, providedFiles } from "../../model/assignment.js";
import { Project } from "./compiler.js";
import { AMBIENT_TYPES, LANGUAGE } from "./workspace.js";

/** These files as a ts-morph project, each at `/` and its name. The provided files lie beside them, as for a student. */
export function openProject(files: Record<string, string>, assignment: AssignmentFiles): Project {
  const project = new Project({ useInMemoryFileSystem: true, compilerOptions: LANGUAGE });
  const all = { "ambient.d.ts": AMBIENT_TYPES, ...providedFiles(assignment), ...files };
  for (const [name, text] of Object.entries(all)) project.createSourceFile(`/${name}`, text);
  return project;
}
