import type { Assignment } from "../../model/assignment.js";
import type { Change } from "../../model/change.js";
import type { Code, Span } from "../read/code.js";
import type { ts } from "../read/compiler.js";

/** A stretch of the student's code that may be a mistake. It is told only if its fix changes how a failed check goes. */
export interface Suspect {
  /** The kind of mistake, and how a class report names it. */
  id: string;
  title: string;
  /** What the caret marks. Only its first line is shown. */
  span: Span;
  /** What the student has misunderstood, in everyday English. */
  idea: string;
  /** It leads to the fix, and leaves that to the student. */
  question: string;
  /** Ways to fix it, the likeliest first. None of them may add or remove a line. */
  fixes: Change[][];
  /** Where the fixes are in different places: what to tell instead, for each of them. */
  perFix?: Pick<Suspect, "id" | "title" | "span" | "idea" | "question">[];
  /** It is wrong whatever the task. So it is told even where another mistake keeps its fix from passing any check. */
  isCertain?: boolean;
  /** A tutor would fix it without thinking about the task, so the fixed code can earn marks. It is certain too. */
  isSlip?: boolean;
}

/** A submission, as the compiler sees it. What did not parse has been cut out. */
export interface Reading {
  code: Code;
  assignment: Assignment;
  checker: ts.TypeChecker;
  sources: ts.SourceFile[];
}

/** Looks at one node for one misunderstanding. */
export type Detector = (node: ts.Node, reading: Reading) => Suspect | undefined;
