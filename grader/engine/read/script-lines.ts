import { CAUSES, causeIn } from "./cause.js";
import { isJavaLine } from "./java.js";
import { parseWithinLimits } from "./nesting.js";
import type { Cut } from "./recover.js";
import { bareCode, firstParseError, lineAt } from "./syntax.js";

const MOST_LINES = 10;

interface Complaint {
  line: number;
  message: string;
}

function firstComplaint(name: string, lines: string[]): Complaint | undefined {
  const file = parseWithinLimits(name, lines.join("\n"));
  const error = firstParseError(file);
  return error && { line: lineAt(file, error.position), message: error.message };
}

/** An empty block can stand wherever a statement can. A line that opens a block has to leave one open. */
function standIn(line: string): string {
  return line.trimEnd().endsWith("{") ? "{} if (false) {" : "{}";
}

function cutOf(lines: string[], line: number, source: string, said: string): Cut {
  const start = lines.slice(0, line - 1).reduce((length, one) => length + one.length + 1, 0);
  const { message } = causeIn(source.trim(), bareCode(source.trim()), false, { message: said, position: 0 });
  const place = {
    start,
    firstLine: line,
    lastLine: line,
    errorLine: line,
    ...(message !== CAUSES.note && { bodyAt: start + 1 }),
  };
  return { ...place, message, isJava: isJavaLine(source), isStrayBrace: false, mentions: [], variables: [] };
}

/**
 * A script may be one long `if`, so cutting out a whole statement would cost all its checks. This cuts out single lines
 * for as long as that helps, and each then stops only the runs that get to it.
 */
export function withoutBrokenLines(name: string, source: string): { text: string; cuts: Cut[] } {
  let lines = source.split("\n");
  const cuts: Cut[] = [];
  let complaint = firstComplaint(name, lines);
  while (complaint && cuts.length < MOST_LINES) {
    const { line: at, message } = complaint;
    // What is missing at the end of a line is reported on the next.
    const before = lines.slice(0, at - 1).findLastIndex((line) => /\S/.test(bareCode(line))) + 1;
    const tries = [at, before].filter((line) => line > (cuts.at(-1)?.lastLine ?? 0) && /\w/.test(lines[line - 1]));
    const fixed = tries
      .map((line) => ({ line, lines: lines.with(line - 1, standIn(lines[line - 1])) }))
      .map((one) => ({ ...one, complaint: firstComplaint(name, one.lines) }))
      .find((one) => !one.complaint || one.complaint.line > at + 1);
    if (!fixed) break;
    cuts.push(cutOf(lines, fixed.line, lines[fixed.line - 1], message));
    ({ lines, complaint } = fixed);
  }
  // A cut that leaves another error may have been the wrong one.
  return complaint ? { text: source, cuts: [] } : { text: lines.join("\n"), cuts };
}
