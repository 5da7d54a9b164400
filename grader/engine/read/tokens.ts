import { blanked } from "../../support/text.js";
import { ts } from "./compiler.js";

/** The compiler's scanner, for text that may not parse. */

export interface Range {
  start: number;
  end: number;
}

export interface Lexeme extends Range {
  /** A regular expression counts as a string. "unclosed" is the opening mark of a string or comment that never ends. */
  kind: "name" | "keyword" | "number" | "string" | "comment" | "sign" | "unclosed" | "end";
  text: string;
}

export interface Token extends Lexeme {
  startsLine: boolean;
  /** How far its line is indented. */
  indent: number;
  previous?: Token;
  /** The last token is of the kind "end", and is its own `next`. */
  next: Token;
  /** The innermost bracket that is open before it. */
  opener?: Token;
}

const Kind = ts.SyntaxKind;
const SWALLOWS_THE_REST = [Kind.ConflictMarkerTrivia, Kind.NonTextFileMarkerTrivia];
const ENDS_VALUE = new Set([")", "]", "}", "++", "--", "this", "true", "false", "null"]);
/** A string that holds this was never closed, and has run on into the next function. */
const RUNAWAY = /\bexport (async |function |const )|\n(function|const) [\w$]+ ?[(=]/;

function kindOf(kind: ts.SyntaxKind): Lexeme["kind"] {
  if (kind >= Kind.FirstPunctuation && kind <= Kind.LastPunctuation) return "sign";
  if (kind >= Kind.FirstReservedWord && kind <= Kind.LastReservedWord) return "keyword";
  if (kind >= Kind.Identifier) return "name";
  if (kind >= Kind.StringLiteral) return "string";
  if (kind >= Kind.NumericLiteral) return "number";
  return kind === Kind.SingleLineCommentTrivia || kind === Kind.MultiLineCommentTrivia ? "comment" : "sign";
}

export function endsValue({ kind, text }: Lexeme): boolean {
  return kind === "name" || kind === "number" || (kind === "string" ? !text.endsWith("$") : ENDS_VALUE.has(text));
}

/** What follows a mark that is never closed is read as code, so that one mistake does not hide the rest of the file. */
export function lexemesOf(source: string): Lexeme[] {
  const scanner = ts.createScanner(ts.ScriptTarget.Latest, false, undefined, source);
  const lexemes: Lexeme[] = [];
  /** For each { that is open, whether it is a template's. */
  const braces: boolean[] = [];
  /** How far each mark has been searched for its partner in vain, so that no stretch is searched twice. */
  const searched = new Map<string, number>();
  const lacksBacktick = source.split("`").length % 2 === 0;
  let isValueDue = true;

  /** Gives the position to go on from. */
  function add(kind: Lexeme["kind"], start: number, end = start + 1): number {
    lexemes.push({ kind, start, end, text: source.slice(start, end) });
    if (kind !== "comment") isValueDue = !endsValue(lexemes[lexemes.length - 1]);
    return end;
  }

  function scanFrom(start: number, mark: string): number {
    if (mark === "#" || start < (searched.get(mark) ?? 0)) return add("sign", start, start + mark.length);
    // Where the } of a ${ is missing, the next backtick still ends the template.
    const mayNest = mark === "`" && isValueDue && /^.*`/.test(source.slice(start + 1, start + 200));
    if (mark === "`" && !mayNest && braces.at(-1) && braces.pop()) return add("string", start);
    scanner.resetTokenState(start);
    let kind = scanner.scan();
    const resumes = mark === "}" && braces.pop();
    if (resumes) kind = scanner.reScanTemplateToken(false);
    else if (mark === "/" && isValueDue) kind = scanner.reScanSlashToken();
    else if (mark === ">" && source[start + 1] === "=") kind = scanner.reScanGreaterToken();
    const [own, end] = [kindOf(kind), Math.max(scanner.getTokenEnd(), start + 1)];
    const neverEnds = scanner.isUnterminated() || SWALLOWS_THE_REST.includes(kind);
    if (neverEnds && !resumes) searched.set(mark, end);
    const string = own === "string" ? source.slice(start, end) : "";
    if (neverEnds || RUNAWAY.test(string) || (lacksBacktick && string.includes("\n")))
      return add("unclosed", start, start + mark.length);
    // The braces of a template are signs like any others, so that they can be counted.
    const pauses = kind === Kind.TemplateHead || kind === Kind.TemplateMiddle;
    if (pauses || mark === "{") braces.push(pauses);
    const from = resumes ? add("sign", start) : start;
    return pauses ? add("sign", add(own, from, end - 1)) : add(own, from, end);
  }

  const marks = /\/\*|([<=>|])\1{6}|\S/g;
  for (let mark = marks.exec(source); mark; mark = marks.exec(source)) marks.lastIndex = scanFrom(mark.index, mark[0]);
  return lexemes;
}

/** The tokens of the code, without its comments. */
export function tokensOf(source: string): Token[] {
  const lexemes = lexemesOf(source).filter(({ kind }) => kind !== "comment");
  lexemes.push({ kind: "end", text: "", start: source.length, end: source.length });
  let previous: Token | undefined;
  let opener: Token | undefined;
  return lexemes.map(({ kind, text, start, end }) => {
    const gap = source.slice(previous?.end ?? 0, start);
    const startsLine = !previous || gap.includes("\n") || kind === "end";
    const indent = previous && !startsLine ? previous.indent : gap.slice(gap.lastIndexOf("\n") + 1).search(/\S|$/);
    const token = { kind, text, start, end, startsLine, indent, previous, opener } as Token;
    token.next = token;
    if (previous) previous.next = token;
    if (/^[([{]$/.test(text)) opener = token;
    else if (/^[)\]}]$/.test(text)) opener = opener?.opener;
    previous = token;
    return token;
  });
}

/** The source, with what `hide` gives in place of each comment and string. */
export function masked(source: string, hide: (lexeme: Lexeme) => string): string {
  let [text, done] = ["", 0];
  for (const lexeme of lexemesOf(source).filter(({ kind }) => kind === "comment" || kind === "string")) {
    text += source.slice(done, lexeme.start) + hide(lexeme);
    done = lexeme.end;
  }
  return text + source.slice(done);
}

/** The source with its comments and strings blanked. */
export function bareCode(source: string): string {
  return masked(source, ({ text }) => blanked(text));
}

export function within(tokens: readonly Token[], start: number, end: number): Token[] {
  return tokens.filter((token) => start <= token.start && token.start < end);
}

/** How many more brackets of a pair, such as "{}", the tokens open than they close. */
export function excessOf(tokens: readonly Lexeme[], [open, close]: string): number {
  return tokens.reduce((sum, { text }) => sum + Number(text === open) - Number(text === close), 0);
}

export function lineAround(source: string, position: number): Range {
  const end = source.indexOf("\n", position);
  return { start: source.slice(0, position).lastIndexOf("\n") + 1, end: end < 0 ? source.length : end };
}
