import { clip, oneLine, printable } from "../../support/text.js";

const LONGEST_BLOCK = 6000;

/**
 * Any text, as a fenced block. Whatever may quote a student belongs in one: GitHub finds mentions, links and
 * references to issues even in text that is escaped, but never in code.
 */
export function verbatim(text: string): string {
  const body = clip(printable(text), LONGEST_BLOCK);
  const longestRun = Math.max(2, ...(body.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longestRun + 1);
  return `${fence}text\n${body}\n${fence}`;
}

/** The teacher's own words, such as the title of a check, fit for a heading or a cell. */
export function escaped(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>|&~$#]/g, "\\$&");
}

export function table(header: string[], alignments: ("left" | "right")[], rows: string[][]): string {
  const rule = alignments.map((alignment) => (alignment === "right" ? "--:" : "---"));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
