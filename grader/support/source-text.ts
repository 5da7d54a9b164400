import jsTokens from "js-tokens";

/** Finds the comments and strings in source code that may not parse, without loading the compiler. */

export interface Piece {
  text: string;
  /** Absent for the code between them. A regular expression counts as a string. */
  kind?: "comment" | "string";
}

/** Their texts, joined, are the source again. */
export function piecesOf(source: string): Piece[] {
  // A comment that is never closed is a mistake, and the code after it is still the student's work.
  const unclosedAt = source.indexOf("/*", source.lastIndexOf("*/") + 1);
  const readable =
    unclosedAt < 0 ? source : source.slice(0, unclosedAt) + source.slice(unclosedAt).replaceAll("/*", "**");
  const pieces: Piece[] = [];
  let end = 0;
  for (const { type, value } of jsTokens(readable)) {
    const text = source.slice(end, end + value.length);
    const kind = type.endsWith("Comment") ? "comment" : /String|Template|Regular/.test(type) ? "string" : undefined;
    const last = pieces.at(-1);
    if (last && !last.kind && !kind) last.text += text;
    else pieces.push({ text, kind });
    end += value.length;
  }
  return pieces;
}

export function withoutComments(source: string): string {
  return piecesOf(source)
    .map(({ text, kind }) => (kind === "comment" ? "" : text))
    .join("");
}
