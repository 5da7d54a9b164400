import type { Submission } from "./submission.js";

/** Puts `text` in the place of a stretch of one of a submission's files. */
export interface Change {
  file: string;
  start: number;
  end: number;
  text: string;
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

/** The changes must not overlap. */
export function withChanges({ main, files, javascript }: Submission, changes: readonly Change[]): Submission {
  const changed = { ...files };
  for (const { file, start, end, text } of changes.toSorted((a, b) => b.start - a.start || b.end - a.end))
    changed[file] = changed[file].slice(0, start) + text + changed[file].slice(end);
  return { main, files: changed, ...(javascript && { javascript }) };
}

/** Leaves out all that a formatter may change. */
export function keyOf(identity: Identity): string {
  const bare = (code: string): string => code.replace(/[\s(){},;\\]/g, "").replace(/['`]/g, '"');
  return JSON.stringify([identity.in, bare(identity.code), bare(identity.becomes), identity.occurrence ?? 1]);
}
