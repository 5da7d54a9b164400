import { groupBy } from "../support/group-by.js";
import type { Submission } from "./submission.js";

/** Puts `text` in the place of a stretch of a text. Where the stretch is empty, that inserts it. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** An edit in one of a submission's files. */
export interface Change extends Edit {
  file: string;
}

/** Names a change without its line, so that the name outlasts edits elsewhere. */
export interface Identity {
  /** The function or method, or else the file. */
  in: string;
  /** The statement or condition, on one line. */
  code: string;
  becomes: string;
  /** Counts from 1 among those that are otherwise alike. */
  occurrence?: number;
}

export class OverlappingEdits extends Error {}

/** Makes all the edits at once. Inserts at one place keep the order of the list. Throws `OverlappingEdits`. */
export function splice(text: string, edits: readonly Edit[]): string {
  let result = "";
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < done) throw new OverlappingEdits(`Two edits overlap at position ${edit.start}.`);
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

export function withChanges({ main, files, javascript }: Submission, changes: readonly Change[]): Submission {
  const changed = { ...files };
  for (const [file, own] of groupBy(changes, ({ file }) => file)) changed[file] = splice(files[file], own);
  return { main, files: changed, ...(javascript && { javascript }) };
}

/** Leaves out all that a formatter may change. */
export function keyOf(identity: Identity): string {
  const bare = (code: string): string => code.replace(/[\s(){},;\\]/g, "").replace(/['`]/g, '"');
  return JSON.stringify([identity.in, bare(identity.code), bare(identity.becomes), identity.occurrence ?? 1]);
}
