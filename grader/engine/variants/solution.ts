import { Node, type SourceFile } from "ts-morph";
import { type Assignment, scriptsOf, withoutTests } from "../../model/assignment.js";
import type { Submission } from "../../model/submission.js";
import { openProject } from "../read/project.js";

/** The solution, parsed and with its types known. The provided files lie beside it, as they do for a student. */
export interface Solution {
  submission: Submission;
  /** All but its own tests. */
  files: SourceFile[];
  graded: string[];
  /** The declaration of each graded function and class, and the file of each script. */
  subjects: Map<string, Node>;
}

function declarationOf(name: string, file: SourceFile, isDefault: boolean): Node {
  const [declared] =
    file
      .getExportedDeclarations()
      .get(isDefault ? "default" : name)
      ?.toReversed() ?? [];
  return Node.isVariableDeclaration(declared) ? declared.getInitializerOrThrow() : declared;
}

export function openSolution(assignment: Assignment): Solution {
  const { solution, graded, exports } = assignment;
  const submission = solution as Submission;
  const code = withoutTests(submission, assignment).files;
  const project = openProject(code, assignment);
  const fileNamed = (name: string): SourceFile => project.getSourceFileOrThrow(`/${name}`);
  const subjects = new Map<string, Node>([
    ...graded.map(
      (name) => [name, declarationOf(name, fileNamed(exports[name].file), !!exports[name].isDefault)] as const,
    ),
    ...scriptsOf(assignment).map((name) => [name, fileNamed(name)] as const),
  ]);
  return { submission, files: Object.keys(code).map(fileNamed), graded, subjects };
}
