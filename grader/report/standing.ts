import type { Assignment } from "../model/assignment.js";
import { furtherNotes, otherChecksText, type Problem, problemsOf } from "../model/problems.js";
import type { Note, PartResult, Result } from "../model/result.js";
import { groupBy } from "../support/group-by.js";
import { listed } from "../support/text.js";

/** What a student is told of work in progress, in the same words at a terminal and in their page. */

export type Standing = "blocked" | "pending" | "ok" | "todo" | "fix";

export function standingOf(part: PartResult): Standing {
  if (part.waitsFor) return "blocked";
  if (part.unsettled) return "pending";
  if (part.score === part.maxScore) return "ok";
  return part.checks.every(({ failure }) => failure?.kind === "not-written") ? "todo" : "fix";
}

export function markText(part: PartResult): string {
  return `${part.waitsFor ? "-" : part.isMarkedLater || part.unsettled ? "?" : part.score}/${part.maxScore}`;
}

/** What is still to be written needs no paragraph each, and comes after what is written and wrong. */
export function problemsToTell(result: Result): Problem[] {
  const all = problemsOf(result);
  const written = all.filter(({ failure }) => failure.kind !== "not-written");
  return written.length > 0 ? written : all.slice(0, 1);
}

/** How far a problem reaches beyond the check that is shown. It may be empty. */
export function extentText(problem: Problem): string {
  const { parts, spared, failure } = problem;
  return [
    otherChecksText(problem),
    parts.length > 1 && failure.kind !== "java" && `It costs marks in ${listed(parts)}.`,
    spared.length > 0 && `This cost you nothing in ${listed(spared)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** A type error that comes again and again is told once, with its other lines. */
export function notesToTell(result: Result): Note[] {
  const alike = groupBy(furtherNotes(result), (note) =>
    note.kind === "type-error" ? `${note.location?.file} ${note.message}` : note,
  );
  return [...alike.values()].map(([first, ...others]) => {
    const lines = [...new Set(others.map(({ location }) => `${location?.line}`))];
    return lines.length > 0
      ? { ...first, message: `${first.message} Also on ${lines.length > 1 ? "lines" : "line"} ${listed(lines)}.` }
      : first;
  });
}

function blockedText(parts: PartResult[]): string[] {
  const blocked = parts.filter(({ waitsFor }) => waitsFor);
  const needs = [...new Set(blocked.flatMap(({ waitsFor }) => waitsFor ?? []))];
  if (blocked.length === 0) return [];
  const subject = `${listed(blocked.map(({ id }) => id))} ${blocked.length === 1 ? "is" : "are"} blocked`;
  return [`${subject}, unmarked, until ${listed(needs)} ${needs.length === 1 ? "works" : "work"}.`];
}

/** Why some parts have no mark, a paragraph for each reason. */
export function unmarkedTexts(result: Result): string[] {
  const later = (id: string): string =>
    `Here, ${id} only shows whether your tests pass on your own code. Its mark comes later, from how many of your teacher's faulty versions they catch.`;
  return [
    ...(problemsToTell(result).at(0)?.failure.kind === "not-written" ? [] : blockedText(result.parts)),
    ...result.parts.flatMap(({ id, isMarkedLater }) => (isMarkedLater ? later(id) : [])),
    ...(result.reason ? [result.reason] : []),
  ];
}

export function hasHiddenChecks({ parts }: Result): boolean {
  return parts.some(({ checks }) => checks.some(({ hidden }) => hidden));
}

/** The paragraphs for work that passes all the checks that students have. `task` is what they know the task's text as. */
export function passedText(result: Result, { hiddenChecksTry }: Assignment, task: string): string[] {
  if (hasHiddenChecks(result)) return ["Every check passes, the hidden ones too. Well done!"];
  const more = hiddenChecksTry
    ? `Your mark also depends on hidden checks. They try ${hiddenChecksTry}.`
    : "Your teacher may run more checks.";
  return [
    "All the public checks pass. Well done!",
    `${more} They ask nothing that ${task} does not say, so read it once more beside your code.`,
  ];
}
