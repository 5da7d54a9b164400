import type { Note } from "../result/result.js";
import { clip, oneLine } from "../support/text.js";
import type { CodeFile } from "./code.js";
import type { ts } from "./compiler.js";
import { lineAt } from "./syntax.js";

const MOST_TYPE_ERRORS = 20;
const LONGEST_MESSAGE = 300;

/** Imports that do not resolve get a sentence of their own when they are used, and none when they are not. */
const ABOUT_IMPORTS = new Set([2307, 2591, 2580, 2882]);

export function typeErrorsIn(program: ts.Program, source: ts.SourceFile, file: CodeFile, folder: string): Note[] {
  const notes: Note[] = [];
  for (const { code, start, messageText } of program.getSemanticDiagnostics(source)) {
    const line = lineAt(source, start ?? 0);
    if (ABOUT_IMPORTS.has(code) || file.cuts.some((cut) => cut.firstLine <= line && line <= cut.lastLine)) continue;
    const firstSentence = typeof messageText === "string" ? messageText : messageText.messageText;
    const message = clip(
      oneLine(firstSentence.replaceAll(`/${folder}/`, "./").replaceAll("/provided/", "./")),
      LONGEST_MESSAGE,
    );
    notes.push({ kind: "type-error", message, location: { file: file.name, line } });
  }
  return notes.slice(0, MOST_TYPE_ERRORS);
}
