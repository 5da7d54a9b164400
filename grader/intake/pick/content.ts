import type { Assignment } from "../../model/assignment.js";
import { piecesOf, withoutComments } from "../../support/source-text.js";

/** What a stub lacks: a decision, a loop, an operator, or a method call other than printing. */
const LOGIC = /\b(?:if|for|while|switch) ?\(|[=!<>+-]=|&&|\|\||\+\+| [-+*/%?<>] |(?<!console|stdout)\.\w+ ?\(/;
const DECLARATION = /\b(?:function|class|const|let|var)[\s*]+([\p{L}\p{N}_$]+)/gu;

const PRINTING = /\b(?:console|stdout)\.\w+ ?\(/;

const OTHER_FORMATS: [start: string, format: string][] = [
  ["%PDF-", "a PDF document"],
  ["{\\rtf", "a rich text document"],
  ["PK\x03\x04", "a Word document or an archive"],
];

/** A rough reading of source, enough to choose between files. It need not parse, and it never decides a mark. */
export interface Content {
  /** Without comments, blank lines and indentation. */
  lines: string[];
  /** In lower case, since a name in the wrong case still shows what the file is for. */
  declared: Set<string>;
}

export function contentOf(source: string): Content {
  const code = withoutComments(source);
  const lines = code.split("\n").map((line) => line.trim().replace(/\s+/g, " "));
  const exportsObject = /\bmodule\.exports\s*=\s*\{[\s\S]*/.exec(code)?.[0] ?? "";
  const declared = [
    ...code.matchAll(DECLARATION),
    ...code.matchAll(/\bexports\.([\w$]+)/g),
    ...exportsObject.matchAll(/([\w$]+)/g),
  ].map(([, name]) => name.toLowerCase());
  return { lines: lines.filter(Boolean), declared: new Set(declared) };
}

/** How many of the graded functions these files declare. Where there are none to declare, a script that prints counts as one. */
export function subjectsIn(contents: readonly Content[], { graded }: Pick<Assignment, "graded">): number {
  if (graded.length === 0) return Number(contents.some(({ lines }) => lines.some((line) => PRINTING.test(line))));
  return graded.filter((name) => contents.some(({ declared }) => declared.has(name.toLowerCase()))).length;
}

/** The same for two files that differ only in layout and comments. */
export function fingerprint(content: Content): string {
  return content.lines
    .join("")
    .replace(/[\s;,]/g, "")
    .replaceAll("'", '"');
}

/** How many lines do something, and were not given. Any version of a starter has none. */
export function linesOfWork(content: Content, given: ReadonlySet<string>): number {
  const emptied = (line: string): string =>
    piecesOf(line)
      .map(({ text, kind }) => (kind ? '""' : text))
      .join("");
  const hasLogic = (line: string): boolean => LOGIC.test(/["'`/]/.test(line) ? emptied(line) : line);
  return content.lines.filter((line) => !given.has(line) && hasLogic(line)).length;
}

/** A file of declarations names functions, but has no statement. Even a stub returns or throws. */
export function hasStatements(content: Content): boolean {
  return content.lines.some((line) => LOGIC.test(line) || /\b(?:return|throw)\b/.test(line));
}

/** What a file really is, where it only has the name of source code. */
export function otherFormat(source: string): string | undefined {
  return OTHER_FORMATS.find(([start]) => source.startsWith(start))?.[1];
}
