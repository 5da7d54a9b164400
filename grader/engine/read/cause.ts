import type { ParseError } from "./syntax.js";

/** A parser complains where it gives up, which can be far from the slip. These causes are plain from the text. */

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

function openTemplateIn(source: string): number {
  const isOdd = (text: string): boolean => text.split("`").length % 2 === 0;
  const lines = [...source.matchAll(/.+/g)];
  return isOdd(source) ? (lines.find(([line]) => isOdd(line))?.index ?? -1) : -1;
}

/** `code` is `source` without its closed strings and comments. `said` is what the parser made of it, from its start. */
export function causeIn(source: string, code: string, isFunction: boolean, said: ParseError): ParseError {
  const [comment, template] = [code.indexOf("/*"), openTemplateIn(source)];
  const last = Math.max(0, code.trimEnd().length - 1);
  if (comment >= 0 && comment <= said.position) return { message: CAUSES.openComment, position: comment };
  if (code.startsWith("def ")) return { message: CAUSES.python, position: 0 };
  if (!isFunction && PROSE.test(source) && !/^([<>]{7}|else\b|[\w.]+\.\w+\()/.test(source))
    return { message: CAUSES.note, position: 0 };
  if (template >= 0 && template <= said.position) return { message: CAUSES.openTemplate, position: template };
  if (isFunction && said.position === 0) return { message: CAUSES.header, position: 0 };
  const isUnclosed = isFunction && said.position > last && code.split("{").length > code.split("}").length;
  return isUnclosed ? { message: CAUSES.openBrace, position: 0 } : { ...said, position: Math.min(said.position, last) };
}
