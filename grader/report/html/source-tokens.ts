import type { Submission } from "../../model/submission.js";
import { type Piece, piecesOf } from "../../support/source-text.js";
import { type Content, html } from "./markup.js";

export interface Token {
  text: string;
  kind?: "comment" | "string" | "keyword";
}

export interface SourceLine {
  tokens: Token[];
  /** The line begins inside a comment or string that an earlier line opened. */
  continues: boolean;
}

const KEYWORDS =
  "async await break case catch class const continue default do else export false finally for from function if " +
  "import in interface let new null of return switch throw true try undefined var while";

const KEYWORD = new RegExp(String.raw`\b(${KEYWORDS.replaceAll(" ", "|")})\b`);

function tokensOf({ text, kind }: Piece): Token[] {
  if (kind) return [{ text, kind }];
  return text.split(KEYWORD).map((part, at) => ({ text: part, kind: at % 2 === 1 ? "keyword" : undefined }));
}

/** Source by line, cut up well enough to colour. */
export function sourceLines(source: string): SourceLine[] {
  let line: SourceLine = { tokens: [], continues: false };
  const lines = [line];
  for (const { text: token, kind } of [...piecesOf(source.replace(/\n$/, ""))].flatMap(tokensOf)) {
    for (const [row, text] of token.split("\n").entries()) {
      if (row > 0) {
        line = { tokens: [], continues: kind !== undefined };
        lines.push(line);
      }
      if (text) line.tokens.push({ text, kind });
    }
  }
  return lines;
}

/** Each of a student's files, the main one first. */
export function listingsOf({ main, files }: Submission): { name: string; lines: SourceLine[] }[] {
  return Object.entries(files)
    .sort(([a], [b]) => Number(b === main) - Number(a === main))
    .map(([name, source]) => ({ name, lines: sourceLines(source) }));
}

export function coloured({ text, kind }: Token): Content {
  return kind ? html`<span class="${kind}">${text}</span>` : text;
}
