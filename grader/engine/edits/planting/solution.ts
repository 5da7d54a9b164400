import { type Assignment, scriptsOf, withoutTests } from "../../../model/assignment.js";
import type { Submission } from "../../../model/submission.js";
import { ts } from "../../read/compiler.js";
import { findDeclarations } from "../../read/declarations.js";
import { PROVIDED_FOLDER, STUDENT_FOLDER, type Workspace } from "../../read/workspace.js";

/** The solution, parsed and with its types known. It has the same surroundings as a student's code. */
export interface Solution {
  assignment: Assignment;
  submission: Submission;
  service: ts.LanguageService;
  program: ts.Program;
  checker: ts.TypeChecker;
  /** All but its own tests. */
  files: ts.SourceFile[];
  graded: string[];
  /** The declaration of each graded function and class, the value of each variable, and the file of each script. */
  subjects: Map<string, ts.Node>;
}

/** Only the editor's side of the compiler follows a name through imports, interfaces and destructuring. */
function serviceFor(opened: ts.Program): ts.LanguageService {
  const textOf = (path: string): string | undefined => opened.getSourceFile(path)?.text;
  // The members of a union stay as the teacher wrote them, since only the first few may be tried.
  const options = { ...opened.getCompilerOptions(), stableTypeOrdering: false };
  return ts.createLanguageService({
    getCompilationSettings: () => ({ ...options, rootDirs: [STUDENT_FOLDER, PROVIDED_FOLDER] }),
    getScriptFileNames: () => [...opened.getRootFileNames()],
    getScriptVersion: () => "",
    getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(textOf(path) ?? ""),
    getCurrentDirectory: () => "/",
    getDefaultLibFileName: () => "",
    useCaseSensitiveFileNames: () => true,
    fileExists: (path) => textOf(path) !== undefined,
    readFile: textOf,
  });
}

/** The function, class or value that a declaration gives its name to. */
function valueIn(declared: ts.Node): ts.Node {
  if (ts.isExportAssignment(declared)) return declared.expression;
  return ts.isVariableDeclaration(declared) && declared.initializer ? declared.initializer : declared;
}

export function openSolution(workspace: Workspace): Solution {
  const { assignment } = workspace;
  const { solution, graded } = assignment;
  const submission = solution as Submission;
  const code = withoutTests(submission, assignment).files;
  const service = serviceFor(workspace.open(code, []));
  const program = service.getProgram() as ts.Program;
  const checker = program.getTypeChecker();
  const fileNamed = (name: string): ts.SourceFile => program.getSourceFile(STUDENT_FOLDER + name) as ts.SourceFile;
  const files = Object.keys(code).map(fileNamed);
  const found = findDeclarations(
    checker,
    files,
    new Map(Object.keys(code).map((name) => [name, fileNamed(name)])),
    assignment,
  );
  const subjects = new Map<string, ts.Node>([
    ...[...found].map(([name, { node }]) => [name, valueIn(node)] as const),
    ...scriptsOf(assignment).map((name) => [name, fileNamed(name)] as const),
  ]);
  return { assignment, submission, service, program, checker, files, graded, subjects };
}
