import { blanked } from "../../../../support/lexer.js";
import type { ts } from "../../../read/compiler.js";
import { parseWithinLimits } from "../../../read/nesting.js";
import { firstParseError, lineAt } from "../../../read/syntax.js";

export interface SyntaxSlip {
  line: number;
  message: string;
  /** The title of the test that was cut out for it, if one was. */
  title?: string;
}

const MOST_REPAIRS = 25;
const TEST = /^\s*(await\s+)?(test|it|t\.test)\s*[(.]/;
const SUITE = /^\s*(await\s+)?(describe|suite)\s*[(.]/;
const ONLY_CLOSERS = /^[\s)\]};]*$/;

function firstErrorIn(
  name: string,
  text: string,
): (SyntaxSlip & { position: number; file: ts.SourceFile }) | undefined {
  const file = parseWithinLimits(name, text);
  const error = firstParseError(file);
  return error && { ...error, file, line: lineAt(file, error.position) };
}

/** The title of the test that starts on this line, if one does. The line need not parse. */
export function titleIn(line: string): string | undefined {
  return TEST.test(line) ? (/\(\s*["'`“](.*?)["'`”]?\s*(,|\(\)|$)/.exec(line.slice(0, 300))?.[1] ?? "") : undefined;
}

function indentOf(line: string): number {
  return line.trim() === "" ? Number.POSITIVE_INFINITY : line.search(/\S/);
}

/** The line after the test that starts at `first`, going by indentation, since its brackets cannot be trusted. */
function endOfTest(lines: string[], first: number, next: number): number {
  const indent = indentOf(lines[first]);
  for (let at = first + 1; at < next; at++) {
    if (indentOf(lines[at]) > indent) continue;
    if (indentOf(lines[at]) < indent || !/^\s*[)\]{}`]/.test(lines[at])) return at;
  }
  return next;
}

/** Blanks each test that does not parse by itself. One with subtests is left for them to answer for. */
function cutBrokenTests(name: string, lines: string[]): SyntaxSlip[] {
  const starts = [...lines.keys()].filter((at) => TEST.test(lines[at]) || SUITE.test(lines[at]));
  return starts.flatMap((first, index) => {
    const next = starts[index + 1] ?? lines.length;
    if (SUITE.test(lines[first]) || (/^\s*(await\s+)?t\.test/.test(lines[next] ?? "") && !/t\.test/.test(lines[first])))
      return [];
    const error = firstErrorIn(name, lines.slice(first, next).join("\n"));
    const [test] = error?.file.statements ?? [];
    if (!error || (test && error.position >= test.end && !firstErrorIn(name, test.getText()))) return [];
    const title = titleIn(lines[first]);
    const end = endOfTest(lines, first, next);
    const last = first + lines.slice(first, end).findLastIndex((line) => line.trim() !== "");
    lines.fill("", first, end);
    return [{ line: Math.min(first + error.line, last + 1), message: error.message, title }];
  });
}

/** A test file that parses, with every line where it was. A syntax error costs the test that it is in, or else its line. */
export function recoverTests(name: string, source: string): { text: string; slips: SyntaxSlip[] } {
  const text = source.replace(/^\ufeff|^#!.*|^[ \t]*```\w*[ \t]*$/gm, blanked);
  if (!firstErrorIn(name, text)) return { text, slips: [] };
  const lines = text.split("\n");
  const slips = cutBrokenTests(name, lines);
  const lastLine = lines.findLastIndex((line) => line.trim() !== "") + 1;
  let closers = "";
  for (let repairs = 0; repairs < MOST_REPAIRS; repairs++) {
    const fixed = `${lines.join("\n")}\n${closers}`;
    const error = firstErrorIn(name, fixed);
    if (!error) return { text: fixed, slips };
    const isAtEnd = fixed.slice(error.position).trim() === "";
    const at = Math.min(error.line, lastLine) - 1;
    // Brackets that are left over from a cut are no new mistake.
    const follows = slips.length > 0 && (isAtEnd || ONLY_CLOSERS.test(lines[at]));
    if (!follows) slips.push({ line: at + 1, message: error.message });
    if (isAtEnd) closers += /^'(\}|\]|\*\/)' expected/.exec(error.message)?.[1] ?? ")";
    else lines[at] = "";
  }
  return { text: "", slips };
}
