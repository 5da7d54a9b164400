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

// A closing mark is always optional: the source may not parse, and a search that can fail would be quadratic.
const COMMENT = String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$)`;
const STRING = String.raw`"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?|\x60(?:\\[^]|[^\x60\\])*\x60?`;
const TOKEN = new RegExp(String.raw`(${COMMENT})|(${STRING})|\b(${KEYWORDS.replaceAll(" ", "|")})\b`);

/** What `split` gives, in turn: the text between matches, then each group. */
const KINDS: Token["kind"][] = [undefined, "comment", "string", "keyword"];

/** Source by line, cut up well enough to colour. It takes any text, and far less time than a parser. */
export function sourceLines(source: string): SourceLine[] {
  let line: SourceLine = { tokens: [], continues: false };
  const lines = [line];
  for (const [index, piece] of source.replace(/\n$/, "").split(TOKEN).entries()) {
    if (!piece) continue;
    const kind = KINDS[index % KINDS.length];
    for (const [row, text] of piece.split("\n").entries()) {
      if (row > 0) {
        line = { tokens: [], continues: kind !== undefined };
        lines.push(line);
      }
      if (text) line.tokens.push({ text, kind });
    }
  }
  return lines;
}
