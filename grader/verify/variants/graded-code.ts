import type { Variant } from "../../engine/edits/planting/variant.js";
import type { Code, Span } from "../../engine/read/code.js";
import { type Assignment, starterOf } from "../../model/assignment.js";

/** For each graded function, class and script: its own code, and the helpers and constants that it uses. */
export type GradedCode = Record<string, Span[]>;

const withoutBlanks = (text: string): string => text.replace(/[\s;]/g, "");

/** A helper that the starter has, word for word, is no more the student's work than code that no part uses. */
export function gradedCodeOf({ extent, files }: Code, assignment: Assignment): GradedCode {
  const starter = withoutBlanks(Object.values(starterOf(assignment).files).join(""));
  const isGiven = ({ file, start, end }: Span): boolean =>
    files.some(({ name, text }) => name === file && starter.includes(withoutBlanks(text.slice(start, end))));
  const entries = Object.entries(extent).map(([subject, spans]) => [
    subject,
    // The first is the subject itself.
    spans.filter((span, at) => at === 0 || !isGiven(span)),
  ]);
  return Object.fromEntries(entries);
}

/** The subjects whose code has this place in it. */
export function subjectsAt(graded: GradedCode, file: string, position: number): string[] {
  return Object.keys(graded).filter((subject) =>
    graded[subject].some((span) => span.file === file && span.start <= position && position < span.end),
  );
}

export function isInGradedCode({ changes: [{ file, start }] }: Variant, graded: GradedCode): boolean {
  return subjectsAt(graded, file, start).length > 0;
}
