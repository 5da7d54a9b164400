import type { Submission } from "./submission.js";

/** An assignment, read from its course and ready to grade with. It is plain data, so it can be sent to a worker. */
export interface Assignment {
  id: string;
  title: string;
  maxScore: number;
  /** In the order shown, `required-helpers` included. */
  parts: { id: string; points: number }[];
  /** The functions and classes that the student writes. */
  graded: string[];
  /** All that the solution exports. Functions and classes have the names of their parameters. */
  exports: Record<string, { parameters?: string[] }>;
  /** What the hidden checks are about, to follow "They try". */
  hiddenChecksTry: string;
  /** The provided file that is the program, where the assignment has one. */
  program?: string;
  /** The name of the student's main file: `<id>.ts`. */
  fileName: string;
  /** The source of each provided file, by its name. */
  provided: Record<string, string>;
  /** The untouched starter. */
  starter: string;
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
