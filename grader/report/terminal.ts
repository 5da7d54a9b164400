import { meaningOf } from "../model/failure-kinds.js";
import { furtherNotes, noteText, type Problem, problemsOf } from "../model/problems.js";
import { hasFullMarks, isNotGraded, type Note, type PartResult, type Result } from "../model/result.js";
import { groupBy } from "../support/group-by.js";
import { COLUMNS, indented, type Paint, painter, wrap } from "../support/terminal-text.js";
import { count, listed, oneLine } from "../support/text.js";
import { fitted, widthOf, withinRows } from "./fit.js";
import { briefProblemLines, problemLines } from "./problem-text.js";
import { leadToPlace, shortPlace } from "./wording.js";

export interface TerminalOptions {
  colour: boolean;
  /** Replaces the assignment's id and mark on the first line. */
  heading?: string;
  /** The command that checks again. */
  again?: string;
  /** The command that shows a failed check line by line. */
  trace?: string;
  /** How many problems to show in full. The others get their headline. */
  mostProblems?: number;
  /** What to say when all is well. */
  onSuccess?: string;
}

const MOST_PROBLEMS = 3;
const MOST_NOTES = 8;

/** Colour is for a terminal alone, and not even there for those who have asked for none. */
export function wantsColour(): boolean {
  return !!process.stdout.isTTY && process.stdout.hasColors();
}

function isUnwritten({ checks }: PartResult): boolean {
  return checks.every(({ failure }) => failure?.kind === "not-written");
}

function stateOf(part: PartResult): { word: string; style: Parameters<Paint>[0] } {
  if (part.waitsFor) return { word: "blocked", style: "dim" };
  if (part.unsettled) return { word: "pending", style: "dim" };
  if (part.score === part.maxScore) return { word: "ok  ", style: "green" };
  return isUnwritten(part) ? { word: "todo", style: "yellow" } : { word: "FIX ", style: "red" };
}

function partsTable(parts: PartResult[], paint: Paint): string[] {
  const marks = parts.map(
    (part) => `${part.waitsFor ? "-" : part.isMarkedLater || part.unsettled ? "?" : part.score}/${part.maxScore}`,
  );
  const states = parts.map(stateOf);
  const [stateWidth, idWidth, markWidth] = [states.map(({ word }) => word), parts.map(({ id }) => id), marks].map(
    (cells) => Math.max(...cells.map(({ length }) => length)),
  );
  const cells = parts.map(({ id }, at) => {
    const state = paint(states[at].style, states[at].word.padEnd(stateWidth));
    return `  ${state} ${id.padEnd(idWidth)} ${marks[at].padStart(markWidth)}`;
  });
  const fitsTwice = 2 * (stateWidth + idWidth + markWidth + 4) + 2 <= COLUMNS;
  const rows = fitsTwice && parts.length > 4 ? Math.ceil(parts.length / 2) : parts.length;
  return cells.slice(0, rows).map((cell, at) => [cell, ...cells.slice(rows + at, rows + at + 1)].join("  "));
}

function problemBlock(problem: Problem, number: number, paint: Paint): string[] {
  const { headline, location } = problem.failure;
  const title = wrap(`${number}. ${oneLine(headline)}`, COLUMNS, "   ").map((line) => paint("bold", line));
  return [
    ...title,
    ...indented(
      [...(location ? [leadToPlace(problem.failure) + shortPlace(location)] : []), "", ...problemLines(problem)],
      3,
    ),
    "",
  ];
}

function blockedLines(parts: PartResult[]): string[] {
  const blocked = parts.filter(({ waitsFor }) => waitsFor);
  const needs = [...new Set(blocked.flatMap(({ waitsFor }) => waitsFor ?? []))];
  if (blocked.length === 0) return [];
  const subject = `${listed(blocked.map(({ id }) => id))} ${blocked.length === 1 ? "is" : "are"} blocked`;
  return [
    ...wrap(`${subject}, unmarked, until ${listed(needs)} ${needs.length === 1 ? "works" : "work"}.`, COLUMNS),
    "",
  ];
}

function markedLaterLines(parts: PartResult[]): string[] {
  const sentence = (id: string): string =>
    `Here, ${id} only shows whether your tests pass on your own code. Its mark comes later, from how many of your teacher's faulty versions they catch.`;
  return parts.flatMap(({ id, isMarkedLater }) => (isMarkedLater ? [...wrap(sentence(id), COLUMNS), ""] : []));
}

/** A type error that comes again and again is told once, with its other lines. */
function withoutRepeats(notes: Note[]): Note[] {
  const alike = groupBy(notes, (note) =>
    note.kind === "type-error" ? `${note.location?.file} ${note.message}` : note,
  );
  return [...alike.values()].map(([first, ...others]) => {
    const lines = [...new Set(others.map(({ location }) => `${location?.line}`))];
    return lines.length > 0
      ? { ...first, message: `${first.message} Also on ${lines.length > 1 ? "lines" : "line"} ${listed(lines)}.` }
      : first;
  });
}

function noteLines(untold: Note[]): string[] {
  if (untold.length === 0) return [];
  const lines = untold.slice(0, MOST_NOTES).flatMap((note) => {
    const text = `${note.location ? `${shortPlace(note.location)}: ` : ""}${oneLine(noteText(note))}`;
    return wrap(`- ${text}`, COLUMNS - 2, "  ");
  });
  const more = untold.length > MOST_NOTES ? [`- and ${count(untold.length - MOST_NOTES, "more note")}`] : [];
  return ["Also worth knowing. By themselves, these cost no marks:", ...indented([...lines, ...more], 2), ""];
}

/** What is still to be written needs no paragraph each, and comes after what is written and wrong. */
function problemsToTell(result: Result): Problem[] {
  const all = problemsOf(result);
  const written = all.filter(({ failure }) => failure.kind !== "not-written");
  return written.length > 0 ? written : all.slice(0, 1);
}

/** A result for a person at a terminal. It needs no colour, and fits 80 columns. */
export function renderResult(result: Result, options: TerminalOptions): string {
  const { colour, heading, again, trace, onSuccess, mostProblems = MOST_PROBLEMS } = options;
  const paint = painter(colour);
  if (isNotGraded(result))
    return `${result.assignment}: not graded\n\n${wrap(oneLine(result.reason ?? ""), COLUMNS).join("\n")}\n`;
  const problems = problemsToTell(result);
  const first = problems.at(0)?.failure;
  const shown = problems.slice(0, mostProblems);
  const rest = problems.slice(mostProblems).flatMap(({ failure: { headline, excerpt, location } }, at) => {
    const place = excerpt && location ? ` (line ${location.line})` : "";
    return wrap(`${mostProblems + at + 1}. ${oneLine(headline)}${place}`, COLUMNS, "   ");
  });
  const advice = `${problems.length > 1 ? "Start with 1" : "Start there"}, then check again${again ? `: ${again}` : "."}`;
  return [
    paint(
      "bold",
      result.score === null
        ? `${result.assignment}: not final`
        : (heading ?? `${result.assignment}: ${result.score} of ${result.maxScore}`),
    ),
    "",
    ...partsTable(result.parts, paint),
    "",
    ...shown.flatMap((problem, at) => problemBlock(problem, at + 1, paint)),
    ...(rest.length > 0 ? [...rest, ""] : []),
    ...(first?.kind === "not-written" ? [] : blockedLines(result.parts)),
    ...markedLaterLines(result.parts),
    ...(result.reason ? [...wrap(oneLine(result.reason), COLUMNS), ""] : []),
    ...noteLines(withoutRepeats(furtherNotes(result))),
    ...wrap(hasFullMarks(result) ? (onSuccess ?? "Every check passes. Well done!") : advice, COLUMNS),
    ...(trace && meaningOf(first).isWorthSearching ? wrap(`To see your code run line by line: ${trace}`, COLUMNS) : []),
    "",
  ].join("\n");
}

/** The same within so many rows of a terminal, whatever went wrong. Where it has to, it shows the first problem alone. */
export function renderWithin(rows: number, result: Result, options: TerminalOptions): string {
  const render = (colour: boolean): string => renderResult(result, { ...options, colour, mostProblems: 1 });
  const whole = render(false).trimEnd().split("\n");
  if (whole.length <= rows && whole.every((line) => widthOf(line) <= COLUMNS)) return render(options.colour);
  const [problem] = problemsToTell(result);
  if (!problem) return `${withinRows(whole, rows).map(fitted).join("\n")}\n`;
  const { headline, location } = problem.failure;
  const paint = painter(options.colour);
  const title = wrap(`1. ${oneLine(headline)}`, COLUMNS, "   ").slice(0, 2);
  const where = location ? [leadToPlace(problem.failure) + shortPlace(location)] : [];
  const details = [...where, ...briefProblemLines(problem, rows - 1 - title.length - where.length)];
  const block = [...title.map((line) => paint("bold", fitted(line))), ...indented(details, 3).map(fitted)];
  const table = ["", ...partsTable(result.parts, paint), ""];
  const between = [table, [""], []].find(({ length }) => 1 + length + block.length <= rows) ?? [];
  return [paint("bold", fitted(whole[0])), ...between, ...block, ""].join("\n");
}
