/** Finds the comments and strings in source code that may not parse. It takes any text, and far less time than a parser. */

export interface Piece {
  text: string;
  /** Absent for the code between them. A regular expression counts as a string. */
  kind?: "comment" | "string";
  /** The mark that opened it, if it is never closed. */
  unclosed?: string;
}

/** What is never closed matches too, so that no stretch of the text is searched twice. */
const COMMENT_OR_QUOTED =
  /\/\/.*|\/\*[\s\S]*?(\*\/|$)|"(?:[^"\\\n]|\\.)*("?)|'(?:[^'\\\n]|\\.)*('?)|`(?:[^`\\]|\\[\s\S])*(`?)/;
/** A slash where a value is due begins a regular expression, in which quotes and `/*` mean nothing. */
const PATTERN = /\/(?<=(?:[(,=:[!&|?{;>]|\breturn)\s{0,80}\/)(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.){0,100}\]){1,300}\//;
const COMMENT_OR_STRING = new RegExp(`${COMMENT_OR_QUOTED.source}|${PATTERN.source}`, "g");

/** Their texts, joined, are the source again. */
export function* piecesOf(source: string): Generator<Piece> {
  let end = 0;
  for (const match of source.matchAll(COMMENT_OR_STRING)) {
    const [text, commentEnd, ...quotes] = match;
    yield { text: source.slice(end, match.index) };
    const unclosed = commentEnd === "" ? "/*" : quotes.includes("") ? text[0] : undefined;
    yield { text, kind: /^\/[/*]/.test(text) ? "comment" : "string", unclosed };
    end = match.index + text.length;
  }
  yield { text: source.slice(end) };
}

/** Text of the same length and the same lines, with nothing in it. */
export function blanked(text: string): string {
  return text.replace(/[^\n]/g, " ");
}

/** An opening mark that is never closed is taken for a slip: it stays, and what follows it is read as code. */
export function replaceCommentsAndStrings(source: string, replace: (piece: Piece) => string): string {
  return Array.from(piecesOf(source), (piece) => {
    const { text, kind, unclosed } = piece;
    if (!unclosed) return kind ? replace(piece) : text;
    return unclosed + replaceCommentsAndStrings(text.slice(unclosed.length).replaceAll(unclosed, blanked), replace);
  }).join("");
}

export function withoutComments(source: string): string {
  return replaceCommentsAndStrings(source, ({ text, kind }) => (kind === "comment" ? "" : text));
}
