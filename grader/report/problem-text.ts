import type { Problem } from "../model/problems.js";
import type { Comparison, ConversationExcerpt, Failure } from "../model/result.js";
import { COLUMNS, indented, wrap } from "../support/terminal-text.js";
import { oneLine, printable } from "../support/text.js";
import { withinRows } from "./fit.js";
import { extentText } from "./standing.js";
import { sinceText } from "./wording.js";

/** A problem stands three columns in, and its evidence two more. */
const PROSE_WIDTH = COLUMNS - 3;
const EVIDENCE_WIDTH = PROSE_WIDTH - 2;
const LEAD_BEFORE_DIFFERENCE = 20;

export function comparisonLines({ expectedLabel, expected, actualLabel, actual, markers }: Comparison): string[] {
  const labelWidth = Math.max(expectedLabel.length, actualLabel.length) + 2;
  const longest = Math.max(expected.length, actual.length);
  if (labelWidth + longest <= EVIDENCE_WIDTH) {
    const rows = [expectedLabel.padEnd(labelWidth) + expected, actualLabel.padEnd(labelWidth) + actual];
    return markers ? [...rows, " ".repeat(labelWidth) + markers] : rows;
  }
  // A line that wraps would put the markers under the wrong characters, so show the stretch where the values part.
  const width = EVIDENCE_WIDTH - 8;
  const from = longest <= width + 6 ? 0 : Math.max(0, markers.indexOf("^") - LEAD_BEFORE_DIFFERENCE);
  const to = longest <= width + 6 || !markers ? longest : from + width;
  const stretch = (text: string, gap: string): string =>
    `  ${from > 0 ? gap : ""}${text.slice(from, to)}${text.length > to ? gap : ""}`;
  const rows = [expectedLabel, stretch(expected, "..."), actualLabel, stretch(actual, "...")];
  return markers ? [...rows, stretch(markers, "   ").trimEnd()] : rows;
}

function conversationLines({ setup, typed, shown, expected, since }: ConversationExcerpt): string[] {
  const quoted = typed.map((line) => JSON.stringify(line));
  const turn = typed.length === 0 ? "before any input" : `after input ${typed.length}, ${quoted.at(-1)},`;
  const moment = since === undefined ? turn : sinceText(since);
  return [
    ...setup,
    ...(typed.length > 0 ? wrap(`we typed  ${quoted.join(" ")}`, EVIDENCE_WIDTH, " ".repeat(10)) : []),
    `${moment} yours showed${shown === "" ? " nothing" : ""}`,
    ...(shown === "" ? [] : shown.split("\n").map((line) => `  | ${line}`.trimEnd())),
    ...(expected ? wrap(`expected  ${expected}`, EVIDENCE_WIDTH, " ".repeat(10)) : []),
  ];
}

/** The student's own line, with a caret under the place. */
function excerptLines({ excerpt, location }: Failure): string[] {
  if (!excerpt || !location) return [];
  const margin = `${location.line} | `;
  const carets = " ".repeat(margin.length + excerpt.start) + "^".repeat(excerpt.length);
  return [margin + excerpt.text, excerpt.length > 0 ? carets : ""];
}

/** What matters most of a problem: the line, the idea and the hint. Its evidence gets what is left of `rows`. */
export function briefProblemLines(problem: Problem, rows: number): string[] {
  const { cause, hint, excerpt, ...evidence } = problem.failure;
  const prose = (text: string | undefined): string[] => (text ? wrap(printable(text), PROSE_WIDTH) : []);
  const line = indented(excerptLines(problem.failure), 2).map(oneLine);
  const question = withinRows(prose(hint && `Hint: ${hint}`), (rows - line.length) >> 1);
  const idea = withinRows(prose(cause?.idea), rows - line.length - question.length);
  const rest = problemLines({ failure: evidence, parts: [], checks: problem.checks.slice(0, 1), spared: [] });
  const rowsLeft = rows - line.length - idea.length - question.length;
  return [
    ...line,
    ...idea,
    ...withinRows(rest.flatMap((text) => text.split("\n")).filter(Boolean), rowsLeft),
    ...question,
  ];
}

/** All of a problem but its headline and location, as plain lines. */
export function problemLines(problem: Problem): string[] {
  const { calls = [], comparison, conversation, explanation, hint, cause } = problem.failure;
  const evidence = [
    ...calls,
    ...(comparison ? comparisonLines(comparison) : []),
    ...(conversation ? conversationLines(conversation) : []),
  ];
  const prose = [explanation, hint && `Hint: ${hint}`, extentText(problem)].filter((text) => !!text) as string[];
  const gap = evidence.length > 0 && prose.length > 0 && !comparison?.markers ? [""] : [];
  const idea = cause ? [...wrap(cause.idea, PROSE_WIDTH), ...(evidence.length > 0 ? [""] : [])] : [];
  return [
    ...indented(excerptLines(problem.failure), 2),
    ...idea,
    ...indented(evidence, 2),
    ...gap,
    ...prose.flatMap((text) => wrap(text, PROSE_WIDTH)),
  ].map(printable);
}
