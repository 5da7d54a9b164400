/** Markers store that they have dealt with a flag under its kind, so a kind keeps its name when its words change. */
export type FlagKind =
  // Which file was graded, and whose it is.
  | "attempt-order"
  | "blank-file"
  | "borrowed-file"
  | "earlier-attempt"
  | "javascript"
  | "linked-folder"
  | "missing-import"
  | "other-name"
  | "returned-feedback"
  | "several-versions"
  | "unreadable-file"
  | "whose-work"
  // What markers and the teacher have said.
  | "change-without-mark"
  | "comment-conflict"
  | "missing-item"
  | "outdated-change"
  | "outdated-comment"
  | "outdated-override"
  | "outdated-rubric"
  | "plus-at-maximum"
  | "replaced-change"
  // The result.
  | "late"
  | "not-graded"
  | "syntax-error"
  | "unmatched"
  // A stored sentence whose kind is not known.
  | "other";

/** A reason for a person to look at some work. */
export interface Flag {
  kind: FlagKind;
  /** Tells apart flags of one kind, such as those on two parts. */
  about?: string;
  /** A whole sentence. */
  reason: string;
}

export function flag(kind: FlagKind, reason: string, about?: string): Flag {
  return about === undefined ? { kind, reason } : { kind, about, reason };
}

/** The name under which a flag is stored as dealt with. */
export function nameOfFlag({ kind, about }: Flag): string {
  return about === undefined ? kind : `${kind}:${about}`;
}
