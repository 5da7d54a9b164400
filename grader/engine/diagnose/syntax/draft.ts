import { blanked } from "../../../support/text.js";
import { lineAround, masked, type Range, type Token, tokensOf, within } from "../../read/tokens.js";
import type { Suspect } from "../suspect.js";

/** A stretch of source that does not compile, as those who propose repairs see it. */
export interface Draft {
  text: string;
  tokens: Token[];
  /** Where the parser gives up. */
  errorAt: number;
  /** The error's line and the line of code before it, since what is missing at the end of one is noticed on the next. */
  near: Token[];
  /** The number in the file of the stretch's first line. */
  firstLine: number;
}

export type Wording = Pick<Suspect, "id" | "title" | "idea" | "question">;

/** One small edit that may get the parser past an error. */
export interface Repair {
  wording: Wording;
  caret: Range;
  /** The whole stretch afterwards. */
  text: string;
  /** How unlikely the mistake is: 0 where the text leaves no doubt, and 2 or more for a guess. */
  cost: number;
}

export function replaced(text: string, { start, end }: Range, put: string): string {
  return text.slice(0, start) + put + text.slice(end);
}

export function inserted(text: string, position: number, put: string): string {
  return replaced(text, { start: position, end: position }, put);
}

export function isDoubled(source: string, { start, end }: Range): boolean {
  return source[start - 1] === source[start] || source[end] === source[start];
}

export function rangesOf(pattern: RegExp, text: string, offset = 0): Range[] {
  return Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
    start: offset + index,
    end: offset + index + found.length,
  }));
}

/** As long as `text`, with spaces for comments and `"` for each character of a string. */
export function codeOf(text: string): string {
  return masked(text, (one) => (one.kind === "comment" ? blanked(one.text) : one.text.replace(/./g, '"')));
}

export function draftOf(text: string, errorAt: number, firstLine: number): Draft {
  const tokens = tokensOf(text).slice(0, -1);
  const line = lineAround(text, errorAt);
  const from = lineAround(text, within(tokens, 0, line.start).at(-1)?.start ?? 0).start;
  return { text, tokens, errorAt, near: within(tokens, from, line.end), firstLine };
}
