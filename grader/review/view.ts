/** What the server tells the page. All text in it is plain, except where its name says HTML. */

import type { ValueOf } from "../class/marking/action.js";
import type { PlacedComment } from "../class/marking/comments.js";
import type { Conflict } from "../class/marking/conflicts.js";
import type { HandPart } from "../model/by-hand.js";
import type { Look } from "../model/needs-a-look.js";
import type { Location } from "../model/result.js";
import type { Token } from "../report/html/source-tokens.js";

export interface View {
  /** Changes whenever `overview` does. */
  revision: string;
  /** Left out when the page has this revision. */
  overview?: Overview;
  student?: StudentView;
  outputs: OutputsState;
  notices: string[];
  /** What this marker can undo, and redo. */
  undo?: PastAction;
  redo?: PastAction;
}

export interface PastAction {
  id: string;
  did: string;
  /** Whom it was about, if that is one student. */
  student?: string;
}

export interface OutputsState {
  /** The gradebook, upload and feedback hold everything that was saved. */
  isCurrent: boolean;
  failure?: string;
}

export interface Overview {
  title: string;
  /** The name that the command was given. */
  marker?: string;
  /** "share 1 of 2" */
  share?: string;
  parts: HandPart[];
  /** Those about the rubrics. */
  conflicts: Conflict[];
  rows: Row[];
}

export interface Row {
  id: string;
  name: string;
  /** All that they may be searched by, such as a login. */
  words: string;
  score: number | null;
  isUnmarked: boolean;
  needsALook: boolean;
}

export interface StudentView {
  id: string;
  name: string;
  hash: string | null;
  /** The grader gave it marks. Other work can only have its total set. */
  isGraded: boolean;
  /** "91 of 100", or why there is no mark yet. */
  mark: string;
  /** When it was handed in, which attempt counts, and what the mark waits for. */
  facts: string[];
  files: { name: string; lines: Token[][] }[];
  problems: ProblemView[];
  notes: string[];
  /** The parts and the total: what can be given a changed mark. */
  targets: { target: string; label: string; score: number | null; maxScore: number }[];
  /** Every change to the grader's marks, in the words that the student reads. */
  decisions: string[];
  changes: ({ target: string } & Omit<ValueOf<"mark">, "hash">)[];
  chosen: Record<string, string[]>;
  /** `students` is how many have this comment. */
  comments: (PlacedComment & { students: number })[];
  looks: Look[];
  cleared: string[];
  conflicts: Conflict[];
}

export interface ProblemView {
  number: number;
  headline: string;
  cost: string;
  location?: Location;
  /** Made by the report's own renderer, which escapes all that a student wrote. */
  evidenceHtml: string;
  mistake?: { title: string; students: number };
}

/** An earlier comment, to use again. */
export interface Phrase {
  text: string;
  uses: number;
}
