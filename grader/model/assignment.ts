import { posix } from "../support/posix.js";
import { ownFileFor, RELATIVE_IMPORT, type Submission } from "./submission.js";

export interface AssignmentFile {
  /**
   * The student writes it, as code or as tests of that code; it is code that they may import, of which only our copy
   * counts; or it is data for their code to read.
   */
  role: "student" | "tests" | "provided" | "data";
  /** What the handout has in it. For a file that the student writes, that is its starter. */
  text: string;
  /** The starter is more than stubs, so some checks may pass on it. */
  hasWorkingCode?: true;
  /** Of a file that the student writes: its solution is JavaScript without `import` and `export`. */
  isCommonJs?: true;
}

/** Something that the solution exports. */
export interface Export {
  /** Of a function. A class has an empty list, and any other value has none. */
  parameters?: string[];
  file: string;
  /** It is that file's default export. */
  isDefault?: true;
}

/** Something that a student gets a mark for. */
export interface Part {
  id: string;
  /** The folder in `engine/mark/kinds` that knows how to mark it. */
  kind: string;
  points: number;
  /** The student's function, class or variable that it is about, or else the name of its file. */
  subject: string;
  /** The student's file that holds the subject. */
  file: string;
  /** Where the subject is a whole file: what that is run as. */
  runsAs?: "script" | "tests";
  /** The subject runs the whole program, so a call of it while the file loads is left out. */
  isWholeProgram?: boolean;
  /** What the points are for, where the handout's table of marks shows that. */
  shares?: { title: string; points: number }[];
  /** How it has to be solved, in sentences that follow its name. */
  demands?: string[];
}

/** An assignment, read from its course and ready to grade with. It is plain data, so it can be sent to a worker. */
export interface Assignment {
  id: string;
  title: string;
  maxScore: number;
  /** In the order shown. */
  parts: Part[];
  /** The functions, classes and variables that the student writes. */
  graded: string[];
  /** All that the solution exports, from any of the files that the student writes. */
  exports: Record<string, Export>;
  /** What the hidden checks are about, to follow "They try". */
  hiddenChecksTry?: string;
  /** The provided file that is the program, where the assignment has one. */
  program?: string;
  /** The student's first file, whose ending gives the assignment's language. It is a key of `files`. */
  mainFile: string;
  /** Every file that a student starts with, by its path. */
  files: Record<string, AssignmentFile>;
  /** Absent in a handout. */
  solution?: Submission;
  /** What a kind of part keeps from students, by the kind's name. Absent in a handout. */
  withheld?: Record<string, unknown>;
  /** In a handout, which cannot measure them: the steps that the solution takes, by the id of the check. */
  solutionSteps?: Record<string, number>;
  /** In a handout too: the parts that are not meant to remember anything from one call to the next. */
  forgetting?: string[];
  /** A hash of everything that decides a mark. Results are comparable only while it stays the same. */
  version: string;
  /** The folder of the course that holds it. */
  course: string;
  /** The course's files that make up the assignment, relative to `course`: definition, provided, solution, specs. */
  sourceFiles: string[];
  /** The definition and the specs, compiled to one CommonJS module. */
  code: string;
}

export type AssignmentFiles = Pick<Assignment, "mainFile" | "files">;

/** The text of each file that has one of these roles, by its path. */
export function filesWithRole({ files }: AssignmentFiles, ...roles: AssignmentFile["role"][]): Record<string, string> {
  const chosen = Object.entries(files).filter(([, { role }]) => roles.includes(role));
  return Object.fromEntries(chosen.map(([path, { text }]) => [path, text]));
}

export function providedFiles(assignment: AssignmentFiles): Record<string, string> {
  return filesWithRole(assignment, "provided");
}

/** The data files that code can import or require, as well as read. */
export function jsonFiles(assignment: AssignmentFiles): string[] {
  return Object.keys(filesWithRole(assignment, "data")).filter((name) => name.endsWith(".json"));
}

/** The provided file that exports this name, if any. */
export function providerOf(name: string, assignment: AssignmentFiles): string | undefined {
  const before = /export[^\n(=]*|module\.exports\s*=\s*(\{[^(}]*|(class|function)\s+)?/.source;
  const exporting = new RegExp(`(${before})\\b${name.replace(/[$.]/g, "\\$&")}\\b`);
  return Object.entries(providedFiles(assignment)).find(([, text]) => exporting.test(text))?.[0];
}

/** Whether students are to write `require` and `module.exports`. */
export function isCommonJs({ files, mainFile }: AssignmentFiles): boolean {
  return !!files[mainFile]?.isCommonJs;
}

/** How this assignment's students get `what` from a module. It is `{ name }`, or one name for all that the module has. */
export function importLine(what: string, specifier: string, assignment: AssignmentFiles): string {
  const from = JSON.stringify(specifier);
  if (isCommonJs(assignment)) return `const ${what} = require(${from})`;
  return `import ${what.startsWith("{") ? what : `* as ${what}`} from ${from}`;
}

/** Whether the solution exports this name as something other than a function or a class. */
export function isVariable(name: string, { exports }: Pick<Assignment, "exports">): boolean {
  return Object.hasOwn(exports, name) && !exports[name].parameters;
}

/** The names of the files that the student writes, the main one first. */
export function studentFiles(assignment: AssignmentFiles): string[] {
  return Object.keys(filesWithRole(assignment, "student", "tests"));
}

/** The student's files that are run from the top. */
export function scriptsOf({ parts }: Pick<Assignment, "parts">): string[] {
  return [...new Set(parts.filter(({ runsAs }) => runsAs === "script").map(({ file }) => file))];
}

/** The file that `npm start` and `gradekit play` run: a provided one, or else the student's script. */
export function programOf(assignment: Pick<Assignment, "program" | "parts">): string | undefined {
  return assignment.program ?? scriptsOf(assignment)[0];
}

/** Where a submission has one of the student's files, if it does. The main one may have been handed in under any name. */
export function pathIn({ main, files }: Submission, name: string, assignment: AssignmentFiles): string | undefined {
  const beside = posix.join(posix.dirname(main), name);
  if (Object.hasOwn(files, beside)) return beside;
  return name === assignment.mainFile && !studentFiles(assignment).includes(posix.basename(main)) ? main : undefined;
}

/** A submission without the student's own tests and what only those import. If that is all, its main file is empty. */
export function withoutTests(submission: Submission, assignment: AssignmentFiles): Submission {
  const pathsWith = (role: AssignmentFile["role"]): string[] =>
    Object.keys(filesWithRole(assignment, role)).flatMap((name) => pathIn(submission, name, assignment) ?? []);
  const tests = pathsWith("tests");
  if (tests.length === 0) return submission;
  const kept = new Set(pathsWith("student"));
  const isCode = (path: string): boolean => Object.hasOwn(submission.files, path) && !tests.includes(path);
  for (const path of kept) {
    for (const [, specifier] of submission.files[path].matchAll(RELATIVE_IMPORT))
      kept.add(ownFileFor(specifier, path, isCode) ?? path);
  }
  const files = Object.fromEntries([...kept].map((path) => [path, submission.files[path]]));
  const [main = posix.join(posix.dirname(submission.main), assignment.mainFile)] = kept;
  return { main, files: { [main]: "", ...files }, javascript: submission.javascript };
}

/** What a student hands in who has changed nothing. */
export function starterOf(assignment: AssignmentFiles): Submission {
  return { main: assignment.mainFile, files: filesWithRole(assignment, "student", "tests") };
}
