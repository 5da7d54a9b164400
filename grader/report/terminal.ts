import { meaningOf } from "../model/failure-kinds.js";
import { noteText, type Problem } from "../model/problems.js";
import { hasFullMarks, isNotGraded, type Note, type PartResult, type Result } from "../model/result.js";
import { COLUMNS, indented, type Paint, painter, wrap } from "../support/terminal-text.js";
import { count, oneLine } from "../support/text.js";
import { fitted, widthOf, withinRows } from "./fit.js";
import { briefProblemLines, problemLines } from "./problem-text.js";
import { markText, notesToTell, problemsToTell, type Standing, standingOf, unmarkedTexts } from "./standing.js";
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

const STATES: Record<Standing, { word: string; style: Parameters<Paint>[0] }> = {
  blocked: { word: "blocked", style: "dim" },
  pending: { word: "pending", style: "dim" },
  ok: { word: "ok  ", style: "green" },
  todo: { word: "todo", style: "yellow" },
  fix: { word: "FIX ", style: "red" },
};

function partsTable(parts: PartResult[], paint: Paint): string[] {
  const marks = parts.map(markText);
  const states = parts.map((part) => STATES[standingOf(part)]);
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

function noteLines(untold: Note[]): string[] {
  if (untold.length === 0) return [];
  const lines = untold.slice(0, MOST_NOTES).flatMap((note) => {
    const text = `${note.location ? `${shortPlace(note.location)}: ` : ""}${oneLine(noteText(note))}`;
    return wrap(`- ${text}`, COLUMNS - 2, "  ");
  });
  const more = untold.length > MOST_NOTES ? [`- and ${count(untold.length - MOST_NOTES, "more note")}`] : [];
  return ["Also worth knowing. By themselves, these cost no marks:", ...indented([...lines, ...more], 2), ""];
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
    ...unmarkedTexts(result).flatMap((text) => [...wrap(oneLine(text), COLUMNS), ""]),
    ...noteLines(notesToTell(result)),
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
