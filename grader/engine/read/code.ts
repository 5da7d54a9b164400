import type { Location, Note } from "../../model/result.js";
import type { Links } from "../sandbox/protocol.js";
import type { Cut } from "./recover.js";

/** All that grading needs to know about a submission's source. */
export interface Code {
  main: string;
  files: CodeFile[];
  /** Every top-level statement of every file. A statement's id is its index. */
  statements: Statement[];
  /** Where each graded function is declared, if it is. */
  declarations: Record<string, Declaration | undefined>;
  /** For each graded function, the mentions of other graded functions that it can reach in the source. */
  reach: Record<string, Mention[]>;
  typeErrors: Note[];
  /** This and `names` only explain a failure, so they are worked out when they are asked for. */
  suspects(): Suspect[];
  /** Names that the code declares or imports anywhere, from which to guess what a misspelled one means. */
  names(): string[];
  /** The line of each statement inside a function, by the number of its probe. Empty unless asked for. */
  probes: Location[];
  /** The name by which the grader's additions reach the sandbox. It comes from a hash, so the code cannot hold it. */
  hooks: string;
  isJava: boolean;
}

export interface CodeFile {
  name: string;
  text: string;
  cuts: Cut[];
  links: Links;
  edits: Edit[];
}

export interface Edit {
  start: number;
  end: number;
  text: string;
  /** The id of the top-level statement that it goes with, and is left out with. */
  statement?: number;
}

export interface Statement {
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
  location: Location;
  /** The id of the top-level statement that holds it. */
  statement: number;
  /** Its name in the source. */
  name: string;
  isMisspelled: boolean;
  isExported: boolean;
  /** False where it cannot be replaced at its declaration, so that calls to it are not seen. */
  isWatched: boolean;
}

/** Code that is almost never what a beginner means. It costs nothing, but may explain a failure. */
export interface Suspect {
  /** The id of the top-level statement that holds it. */
  statement: number;
  line: number;
  message: string;
  isTypeError: boolean;
}

export interface Mention {
  name: string;
  location: Location;
  use: "used" | "discarded" | "not-called" | "dead";
  /** The other graded functions on the way there. */
  through: string[];
}
