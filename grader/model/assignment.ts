import type { Submission } from "./submission.js";

export interface AssignmentFile {
  /** The student writes it; it is code that they may import, of which only our copy counts; or it is data to try their code on. */
  role: "student" | "provided" | "data";
  /** What the handout has in it. For a file that the student writes, that is its starter. */
  text: string;
}

/** Something that a student gets a mark for. */
export interface Part {
  id: string;
  /** The folder in `engine/mark/kinds` that knows how to mark it. */
  kind: string;
  points: number;
  /** The student's function or class that it is about. */
  subject: string;
  /** The subject runs the whole program, so a call of it while the file loads is left out. */
  isWholeProgram?: boolean;
  /** What the points are for, where the handout's table of marks shows that. */
  shares?: { title: string; points: number }[];
}

/** An assignment, read from its course and ready to grade with. It is plain data, so it can be sent to a worker. */
export interface Assignment {
  id: string;
  title: string;
  maxScore: number;
  /** In the order shown. */
  parts: Part[];
  /** The functions and classes that the student writes. */
  graded: string[];
  /** All that the solution exports. Functions and classes have the names of their parameters. */
  exports: Record<string, { parameters?: string[] }>;
  /** What the hidden checks are about, to follow "They try". */
  hiddenChecksTry: string;
  /** The provided file that is the program, where the assignment has one. */
  program?: string;
  /** The student's file that the specs and the program import. It is a key of `files`. */
  mainFile: string;
  /** Every file that a student starts with, by its path. */
  files: Record<string, AssignmentFile>;
  /** Absent in a handout. */
  solution?: Submission;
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

/** What a student hands in who has changed nothing. */
export function starterOf(assignment: AssignmentFiles): Submission {
  return { main: assignment.mainFile, files: filesWithRole(assignment, "student") };
}
