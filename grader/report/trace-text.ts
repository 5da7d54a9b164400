import type { Failure } from "../model/result.js";
import type { Trace, TraceRow } from "../model/trace.js";
import { COLUMNS, indented, wrap } from "../support/terminal-text.js";
import { oneLine } from "../support/text.js";
import { fitted, widthOf } from "./fit.js";
import { comparisonLines } from "./problem-text.js";

const NOTES_START = 46;
const DEEPEST_INDENT = 6;

function rowLines(row: TraceRow): string[] {
  if (row.kind === "gap") return [`     … ${row.text} …`];
  if (row.kind !== "code") return [`${" ".repeat(5)}${row.kind === "typed" ? "we type:" : "prints: "} ${row.text}`];
  const indent = "  ".repeat(Math.min(row.indent, DEEPEST_INDENT));
  const code = `${`${row.location.line}`.padStart(4)} | ${indent}${row.code ?? "(back on this line)"}`;
  const beside = (text: string, note: string): string =>
    `${text}${" ".repeat(Math.max(2, Math.min(NOTES_START, COLUMNS - 3 - widthOf(note)) - widthOf(text)))}// ${note}`;
  const whole = beside(code, row.notes.join(", "));
  if (row.notes.length === 0 || widthOf(whole) <= COLUMNS) return [row.notes.length === 0 ? code : whole];
  return [code, ...row.notes.map((note) => beside("     |", note))];
}

function endingLines({ kind, location, comparison, conversation, explanation }: Failure): string[] {
  const expected = conversation?.expected && `Here we expected ${conversation.expected}.`;
  const crash = kind === "crash" && location && `It crashed on line ${location.line}.`;
  const prose = [expected, crash, explanation].flatMap((text) => (text ? wrap(text, COLUMNS) : []));
  return [...indented(comparison ? comparisonLines(comparison) : [], 2), ...prose];
}

/** A failed check line by line, within 80 columns. */
export function renderTrace({ rows, failure }: Trace): string {
  const { headline, calls = [], conversation } = failure;
  const files = rows.flatMap((row) => (row.kind === "code" ? row.location.file : []));
  let file: string | undefined;
  const steps = rows.flatMap((row) => {
    const isElsewhere = row.kind === "code" && row.location.file !== file;
    if (row.kind === "code") file = row.location.file;
    return [...(isElsewhere ? [oneLine(`${file}`)] : []), ...rowLines(row)];
  });
  const lines = [
    ...wrap(oneLine(headline), COLUMNS),
    "",
    ...indented([...calls, ...(conversation?.setup ?? [])], 2),
    "",
    files.length > 0
      ? "Each line as it ran. After // is what came of it."
      : "None of your lines ran. A variable gets its value earlier, as the file loads.",
    "",
    ...steps,
    "",
    ...endingLines(failure),
    "",
    "Which is the first line that does something that you did not expect?",
  ];
  return lines
    .filter((line, at) => line !== "" || lines[at - 1] !== "")
    .map((line) => fitted(line.trimEnd()))
    .join("\n");
}
