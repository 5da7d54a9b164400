import type { Note } from "../../model/result.js";
import { clip, oneLine } from "../../support/text.js";
import { lackingIn } from "../node/lacking.js";
import { BUILT_IN_MEMBERS } from "./built-in-members.js";
import type { CodeFile } from "./code.js";
import type { ts } from "./compiler.js";
import { lineAt } from "./syntax.js";
import { PROVIDED_FOLDER, STUDENT_FOLDER } from "./workspace.js";

const MOST_TYPE_ERRORS = 20;
const LONGEST_MESSAGE = 300;

/** Imports that do not resolve get a sentence of their own when they are used, and none when they are not. */
const ABOUT_IMPORTS = new Set([2307, 2591, 2580, 2882]);

const CAUTIONS = new Set([2531, 2532, 2533, 2564, 2571]);
/** Our types leave out what the sandbox lacks, but to name such a thing is no error in the student's editor. */
const LACKING_GLOBALS = lackingIn("globalThis");
const LACKING_EXPORTS = ["buffer", "crypto", "fs", "fs/promises", "os", "stream", "url", "util"].flatMap(lackingIn);
const NO_ERROR_FOR: Record<number, string[]> = {
  2304: LACKING_GLOBALS,
  2552: LACKING_GLOBALS,
  2305: LACKING_EXPORTS,
  2614: LACKING_EXPORTS,
  2724: LACKING_EXPORTS,
};

export const TYPES_NOT_CHECKED: Note = {
  kind: "types-not-checked",
  message: "The types were not checked, because they took the compiler too long. The code was marked as usual.",
};

interface Diagnostic {
  code: number;
  start: number;
  length: number;
  message: string;
}

/** `toFixed` on text is a real name on the wrong kind of value. "Did you mean 'fixed'?" would lead away from that. */
function withoutFalseSuggestion(sentence: string, suggested: ts.DiagnosticRelatedInformation | undefined): string {
  const [, fact, name] = /^(Property '(\w+)' .*) Did you mean '\w+'\?$/.exec(sentence) ?? [];
  return suggested?.file?.isDeclarationFile && BUILT_IN_MEMBERS.includes(name) ? fact : sentence;
}

export function diagnosticsIn(program: ts.Program, source: ts.SourceFile, file: Pick<CodeFile, "cuts">): Diagnostic[] {
  return program
    .getSemanticDiagnostics(source)
    .flatMap(({ code, start = 0, length = 0, messageText, relatedInformation }) => {
      const line = lineAt(source, start);
      if (ABOUT_IMPORTS.has(code) || file.cuts.some((cut) => cut.firstLine <= line && line <= cut.lastLine)) return [];
      if (NO_ERROR_FOR[code]?.includes(source.text.slice(start, start + length))) return [];
      const firstSentence = typeof messageText === "string" ? messageText : messageText.messageText;
      const sentence = withoutFalseSuggestion(firstSentence, relatedInformation?.[0]);
      const message = oneLine(sentence.replaceAll(STUDENT_FOLDER, "./").replaceAll(PROVIDED_FOLDER, "./"));
      return { code, start, length, message: clip(message, LONGEST_MESSAGE) };
    });
}

/** Right code can have these: a type or a field that is not declared, a value that might be missing, or one that nobody needs. */
function isOnlyCaution({ code, message }: Diagnostic, { text }: CodeFile): boolean {
  const property = /^Property '(\w+)' does not exist/.exec(message)?.[1];
  if (property && new RegExp(`\\.${property}\\s*=[^=]`).test(text)) return true;
  return code >= 7000 || CAUTIONS.has(code) || /\| (undefined|null)'|to type 'void'/.test(message);
}

/** All of a file's type errors, and those of them that say that a value is of the wrong kind. */
export function typeErrorsIn(
  program: ts.Program,
  source: ts.SourceFile,
  file: CodeFile,
): { all: Note[]; mismatches: Note[] } {
  const found = diagnosticsIn(program, source, file).slice(0, MOST_TYPE_ERRORS);
  const noteOf = ({ start, message }: Diagnostic): Note => ({
    kind: "type-error",
    message,
    location: { file: file.name, line: lineAt(source, start) },
  });
  return { all: found.map(noteOf), mismatches: found.filter((one) => !isOnlyCaution(one, file)).map(noteOf) };
}
