import { furtherNotes, noteText, type Problem } from "../../model/problems.js";
import type { CheckResult, Result } from "../../model/result.js";
import { listed } from "../../support/text.js";
import { problemLines } from "../problem-text.js";
import { leadToPlace, shortPlace } from "../wording.js";

export function problemText(problem: Problem): string {
  const { headline, location } = problem.failure;
  const place = location ? [leadToPlace(problem.failure) + shortPlace(location)] : [];
  return [headline, ...place, "", ...problemLines(problem)].join("\n").trimEnd();
}

/** For formats that show each check by itself. It is empty unless the check has a failure. */
export function checkText(part: string, check: CheckResult): string {
  return check.failure ? problemText({ failure: check.failure, parts: [part], checks: [check], spared: [] }) : "";
}

/** A line for each note that no problem has told. It is empty if there is none. */
export function notesText(result: Result): string {
  return furtherNotes(result)
    .map((note) => (note.location ? `${shortPlace(note.location)}: ${noteText(note)}` : noteText(note)))
    .join("\n");
}

export function blockedText(waitsFor: readonly string[]): string {
  return `Not marked yet: blocked by ${listed(waitsFor)}`;
}
