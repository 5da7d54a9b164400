import type { Code, Span } from "../../engine/read/code.js";
import { type Assignment, starterOf } from "../../model/assignment.js";

/** For each graded function, class and script: its own code, and the helpers and constants that it uses. */
export type GradedCode = Record<string, Span[]>;

const withoutBlanks = (text: string): string => text.replace(/[\s;]/g, "");

/** Whether a statement puts something on a function, as `Account.prototype.withdraw = ...` does. */
export function addsTo(name: string, statement: string): boolean {
  return statement.replace(/^Object\.assign\(\s*/, "").startsWith(`${name}.`);
}

/** The code that each subject needs, whoever has to write it. */
export function extentsIn({ extent, statements }: Code): GradedCode {
  const entries = Object.entries(extent).map(([subject, spans]) => [
    subject,
    [
      ...spans,
      ...statements
        .filter(({ node }) => addsTo(subject, node.getText()))
        .map(({ file, node }) => ({ file, start: node.getStart(), end: node.end })),
    ],
  ]);
  return Object.fromEntries(entries);
}

/** A helper that the starter has, word for word, is no more the student's work than code that no part uses. */
export function gradedCodeOf(code: Code, assignment: Assignment): GradedCode {
  const { files } = code;
  const starter = withoutBlanks(Object.values(starterOf(assignment).files).join(""));
  const isGiven = ({ file, start, end }: Span): boolean =>
    files.some(({ name, text }) => name === file && starter.includes(withoutBlanks(text.slice(start, end))));
  const entries = Object.entries(extentsIn(code)).map(([subject, spans]) => [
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
