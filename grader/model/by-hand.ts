import type { Flag } from "./flag.js";

/** A part that a person marks. The policy names it, and the review page may change its rubric. */
export interface HandPart {
  id: string;
  points: number;
  /** The mark before any item counts: all the points, or none if the policy's rubric has an item that gives some. */
  start: number;
  rubric: RubricItem[];
}

export interface RubricItem {
  /** Stays when the text is reworded, so that whoever has the item keeps it. */
  id: string;
  text: string;
  /** Negative where it takes points off. */
  points: number;
}

/** What a marker wrote to a student. */
export interface MarkersComment {
  text: string;
  /** The line that it is about, and that line's code when it was written. Without it, it is about the whole work. */
  on?: { file: string; line: number; code: string };
  /** The code that it was written on has changed since. */
  isOutdated?: true;
}

/** What the markers have said about one student's work. */
export interface StudentMarks {
  /** The ids of the chosen items, by the part's id. A part without any is not marked yet. */
  chosen: Record<string, string[]>;
  comments: MarkersComment[];
  /** The names of the flags that a marker has dealt with. */
  cleared: string[];
  flags: Flag[];
  /** What has to be confirmed before the mark is final, each a whole sentence. */
  pending: string[];
  /** Why there is no telling what the mark is, each a whole sentence. It has no total until that is settled. */
  conflicts: string[];
}
