import type { Location, Note } from "../../model/result.js";
import type { ts } from "./compiler.js";
import type { Cut } from "./recovery/cut.js";

/** All that grading needs to know about a submission's source. */
export interface Code {
  main: string;
  files: CodeFile[];
  /** Every top-level statement of every file. A statement's id is its index. */
  statements: Statement[];
  /** Where each graded function is declared, if it is. */
  declarations: Record<string, Declaration | undefined>;
  /** Where the submission has each of the assignment's files, by the name that the assignment gives it. */
  paths: Record<string, string | undefined>;
  /** For each graded function and script, the mentions of other graded functions that it can reach in the source. */
  reach: Record<string, Mention[]>;
  /** For each of those too, its own code and the other declarations that it reaches, short of other graded functions. */
  extent: Record<string, Span[]>;
  /** What each extent may carry over from one call to the next. */
  memories: Record<string, { name: string; location: Location }[]>;
  /** What is wrong with the types within each extent. Empty unless a part's marks depend on that. */
  typeFlaws: Record<string, TypeFlaws | undefined>;
  typeErrors: Note[];
  /** Those of them that can be the cause of a wrong result. */
  mismatches: Note[];
  /** The compiler's view of `files`, to look for the cause of a failure. It is absent where types took too long. */
  compiled?: { program: ts.Program; sources: ts.SourceFile[] };
  /** Names that the code declares or imports anywhere, from which to guess what a misspelled one means. */
  names(): string[];
  /** The name by which the grader's additions reach the sandbox. It comes from a hash, so the code cannot hold it. */
  hooks: string;
  isJava: boolean;
}

export interface Span {
  file: string;
  start: number;
  end: number;
}

export interface TypeFlaws {
  any?: Location;
  error?: { message: string; location: Location };
}

export interface CodeFile {
  name: string;
  text: string;
  cuts: Cut[];
  tree: ts.SourceFile;
  isJavaScript: boolean;
}

export interface Statement {
  node: ts.Statement;
  file: string;
  start: number;
  end: number;
  line: number;
  names: string[];
  declaresFunction: boolean;
  isExported: boolean;
  /** Whether anything happens when the file is loaded as far as this statement. */
  runs: boolean;
  hasStrayReturn: boolean;
  /** Set where this is the placeholder of a function that does not parse. */
  cut?: Cut;
}

export interface Declaration {
  node: ts.Declaration;
  location: Location;
  /** The id of the top-level statement that holds it. */
  statement: number;
  /** Its name in the source. */
  name: string;
  isMisspelled: boolean;
  isExported: boolean;
  /** False where it cannot be replaced at its declaration, so that calls to it are not seen. */
  isWatched: boolean;
  /** The part is about its value, which is no function or class in the solution. */
  isVariable: boolean;
}

export interface Mention {
  name: string;
  location: Location;
  use: "used" | "discarded" | "not-called" | "dead";
  /** The other graded functions on the way there. */
  through: string[];
}

/** The text of a file as it was read, which is without what did not parse. */
export function textOfFile({ files }: Code, file: string | undefined): string {
  return files.find(({ name }) => name === file)?.text ?? "";
}
