import type { Change } from "../../../model/change.js";
import type { ts } from "../../read/compiler.js";

/** One small edit, and the code that it is about. */
export interface Candidate {
  marked: ts.Node;
  changes: Change[];
}

/** A family of small edits, each of which undoes a mistake that beginners make. */
export interface EditKind {
  id: string;
  /** As a class report names the mistake. */
  title: string;
  question: string;
  at(node: ts.Node, checker: ts.TypeChecker): Candidate[];
}
