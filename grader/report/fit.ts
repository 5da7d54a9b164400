import { COLUMNS } from "../support/terminal-text.js";

/** Near enough, the characters that take two columns in a terminal. */
const WIDE = /[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\ud7a3\uf900-\ufaff\uff00-\uff60\u{20000}-\u{3ffff}]/gu;

export function widthOf(line: string): number {
  return [...line].length + (line.match(WIDE)?.length ?? 0) + 7 * (line.split("\t").length - 1);
}

/** A line, cut so that a terminal does not wrap it. */
export function fitted(line: string): string {
  if (widthOf(line) <= COLUMNS) return line;
  const kept = [...line].slice(0, COLUMNS);
  while (widthOf(kept.join("")) >= COLUMNS) kept.pop();
  return `${kept.join("")}…`;
}

/** At most so many lines. The middle goes first, since the end says what was expected. */
export function withinRows(lines: string[], rows: number): string[] {
  if (lines.length <= rows) return lines;
  if (rows < 3) return [];
  const start = (rows - 1) >> 1;
  return [...lines.slice(0, start), "     …", ...lines.slice(start + 1 - rows)];
}
