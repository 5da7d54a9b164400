import { type Assignment, scriptsOf, withoutTests } from "../../../model/assignment.js";
import type { Submission } from "../../../model/submission.js";
import { ts } from "../../read/compiler.js";
import { withoutAliases } from "../../read/declarations.js";
import { STUDENT_FOLDER, Workspace } from "../../read/workspace.js";

/** The solution, parsed and with its types known, just as a student's code is. */
export interface Solution {
  submission: Submission;
  program: ts.Program;
  checker: ts.TypeChecker;
  /** All but its own tests. */
  files: ts.SourceFile[];
  graded: string[];
  /** The declaration of each graded function and class, and the file of each script. */
  subjects: Map<string, ts.Node | undefined>;
}

export function exportsOf(file: ts.SourceFile, checker: ts.TypeChecker): ts.Symbol[] {
  const module = checker.getSymbolAtLocation(file);
  return module ? checker.getExportsOfModule(module) : [];
}

function exportedAs(name: string, file: ts.SourceFile, checker: ts.TypeChecker): ts.Node | undefined {
  const symbol = exportsOf(file, checker).find((one) => one.name === name);
  const declared = symbol && withoutAliases(checker, symbol).declarations?.at(-1);
  if (!declared) return undefined;
  if (ts.isExportAssignment(declared)) return declared.expression;
  return (ts.isVariableDeclaration(declared) && declared.initializer) || declared;
}

export function openSolution(assignment: Assignment): Solution {
  const { solution, graded, exports } = assignment;
  const submission = solution as Submission;
  const code = withoutTests(submission, assignment).files;
  const program = new Workspace(assignment).open(code, []);
  const checker = program.getTypeChecker();
  const fileNamed = (name: string): ts.SourceFile => program.getSourceFile(STUDENT_FOLDER + name) as ts.SourceFile;
  const declared = (name: string): ts.Node | undefined =>
    exportedAs(exports[name].isDefault ? "default" : name, fileNamed(exports[name].file), checker);
  const subjects = new Map<string, ts.Node | undefined>([
    ...graded.map((name) => [name, declared(name)] as const),
    ...scriptsOf(assignment).map((name) => [name, fileNamed(name)] as const),
  ]);
  return { submission, program, checker, files: Object.keys(code).map(fileNamed), graded, subjects };
}
