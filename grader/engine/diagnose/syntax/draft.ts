import { blanked, replaceCommentsAndStrings } from "../../../support/lexer.js";
import { lineNumberAt } from "../../../support/line-number.js";
import type { Suspect } from "../suspect.js";

/** A stretch of source that does not compile, as those who propose repairs see it. */
export interface Draft {
  text: string;
  /** As long as `text`, with spaces for comments and `"` for each character of a string. */
  code: string;
  /** Where the parser gives up. */
  errorAt: number;
  /** The error's line and the line of code before it, since what is missing at the end of one is noticed on the next. */
  near: Token[];
  /** The names that the submission declares. */
  names: ReadonlySet<string>;
  lineAt(position: number): number;
}

export interface Token {
  text: string;
  start: number;
  end: number;
}

export type Wording = Pick<Suspect, "id" | "title" | "idea" | "question">;

/** One small edit that may get the parser past an error. */
export interface Repair {
  wording: Wording;
  caret: Pick<Token, "start" | "end">;
  /** The whole stretch afterwards. */
  text: string;
  /** How unlikely the slip is: 0 where the text leaves no doubt, and 2 or more for a guess. */
  cost: number;
}

const TOKEN = /"+|[\p{L}\d_$]+|[=!]==?|=>|[<>+*/-]=|&&|\|\||\+\+|--|\S/gu;

export function matchesIn(text: string, pattern: RegExp, offset = 0): Token[] {
  return Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
    text: found,
    start: offset + index,
    end: offset + index + found.length,
  }));
}

export function spliced(text: string, start: number, end: number, put: string): string {
  return text.slice(0, start) + put + text.slice(end);
}

export function isDoubled(source: string, { text, start, end }: Token): boolean {
  return source[start - 1] === text || source[end] === text;
}

export function lineStart(text: string, position: number): number {
  return text.slice(0, position).lastIndexOf("\n") + 1;
}

/** The innermost `open` that is still open at a position. */
export function openerAt(code: string, position: number, [open, close]: string): number {
  let depth = 0;
  for (let at = position - 1; at >= 0; at--) {
    depth += Number(code[at] === close) - Number(code[at] === open);
    if (depth < 0) return at;
  }
  return -1;
}

export function codeOf(text: string): string {
  return replaceCommentsAndStrings(text, ({ text: piece, kind }) =>
    kind === "comment"
      ? blanked(piece)
      : piece.replace(piece[0] === "`" ? /\$\{[^}`]*\}?|./g : /./g, (found) => (found.length > 1 ? found : '"')),
  );
}

export function draftOf(text: string, errorAt: number, firstLine: number, names: Draft["names"]): Draft {
  const code = codeOf(text);
  const from = lineStart(code, code.slice(0, lineStart(code, errorAt)).trimEnd().length);
  const near = matchesIn(code.slice(from, `${code}\n`.indexOf("\n", errorAt)), TOKEN, from);
  const lineAt = (position: number): number => firstLine + lineNumberAt(text, position) - 1;
  return { text, code, errorAt, near, names, lineAt };
}
