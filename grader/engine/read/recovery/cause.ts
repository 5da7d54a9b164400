import type { ParseError } from "../syntax.js";
import { excessOf, lineAround, type Range, tokensOf } from "../tokens.js";

/** A parser complains where it gives up, which can be far from the mistake. These causes are plain from the text. */

export const CAUSES = {
  openBrace: "'}' expected.",
  openComment: "'*/' expected.",
  openTemplate: "Unterminated template literal.",
  note: "This looks like a note, and a note needs // in front of it.",
  python: "This line is written in Python, and the file must be TypeScript.",
  header: "The first line of this function is not as it should be.",
  semicolon: "A ; stands between the first line of this function and its {.",
  closedEarly: "The function has ended before this line, which looks like a part of it.",
};

const PROSE = /^[^;{}=`"]*\p{L}{2}[^;{}=`"]*$/u;

/** What is wrong in a stretch of `text`, where `said` is what the parser made of it. */
export function causeOf(text: string, { start, end }: Range, isFunction: boolean, said: ParseError): ParseError {
  const source = text.slice(start, end);
  const tokens = tokensOf(source);
  const last = start + (tokens.at(-2)?.end ?? 1) - 1;
  const unclosed = (marks: string[], message: string): ParseError | undefined => {
    const token = tokens.find((one) => one.kind === "unclosed" && marks.includes(one.text));
    const isCause = token && start + lineAround(source, token.start).start <= said.position;
    return isCause ? { message, position: start + token.start } : undefined;
  };
  const atStart = (holds: boolean, message: string): ParseError | undefined =>
    holds ? { message, position: start } : undefined;
  return (
    unclosed(["/*"], CAUSES.openComment) ??
    atStart(source.startsWith("def "), CAUSES.python) ??
    atStart(!isFunction && PROSE.test(source) && !/^([<>]{7}|else\b|[\w.]+\.\w+\()/.test(source), CAUSES.note) ??
    unclosed(["`", "}"], CAUSES.openTemplate) ??
    atStart(isFunction && said.position === start, CAUSES.header) ??
    atStart(isFunction && said.position > last && excessOf(tokens, "{}") > 0, CAUSES.openBrace) ?? {
      message: said.message,
      position: Math.min(said.position, last),
    }
  );
}
