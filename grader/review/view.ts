/** What the server tells the page. All text in it is plain, except where its name says HTML. */

import type { MarkStep } from "../class/marking/action.js";
import type { PlacedComment } from "../class/marking/comments.js";
import type { Conflict } from "../class/marking/conflicts.js";
import type { Dispute } from "../class/marking/disputes.js";
import type { LostMarking } from "../class/marking/owners.js";
import type { HandPart, MarkersComment } from "../model/by-hand.js";
import type { AdvisedFlag } from "../model/needs-a-look.js";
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
  /** Whom it was about. */
  students: string[];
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
  lost: LostMarking[];
  rows: Row[];
}

export interface Row {
  id: string;
  name: string;
  /** All that they may be searched by, such as a login. */
  words: string;
  score: number | null;
  isPending: boolean;
  isUnmarked: boolean;
  isInConflict: boolean;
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
  /** "automatic: 96", where the mark has been changed. */
  unchanged?: string;
  /** When it was handed in, and which attempt counts. */
  facts: string[];
  /** Where this is the work of a group. */
  members: { id: string; name: string }[];
  /** This is one member's own entry. */
  isMember: boolean;
  files: { name: string; lines: Token[][] }[];
  problems: ProblemView[];
  notes: string[];
  /** The parts and the total: what can be given a changed mark. */
  targets: { target: string; label: string; score: number | null; maxScore: number; unchanged?: string }[];
  unmarkedParts: string[];
  /** Why else the mark is pending. */
  pending: string[];
  /** Every change to the grader's marks, in the words that the student reads. */
  decisions: string[];
  /** Those that were made on this page. */
  changes: (MarkStep & { target: string; text: string })[];
  chosen: Record<string, string[]>;
  /** `students` is how many have this comment in these words. */
  comments: (PlacedComment & { students: number })[];
  flags: AdvisedFlag[];
  cleared: string[];
  conflicts: Conflict[];
  disputes: Dispute[];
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

/** Somebody who would get a comment about a mistake. */
export interface Recipient {
  student: string;
  name: string;
  hash: string | null;
  on?: MarkersComment["on"];
}
