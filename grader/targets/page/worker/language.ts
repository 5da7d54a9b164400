import { ts } from "../../../engine/read/compiler.js";
import { firstParseError, parse } from "../../../engine/read/syntax.js";
import { diagnosticsIn } from "../../../engine/read/type-errors.js";
import { STUDENT_FOLDER, type Workspace } from "../../../engine/read/workspace.js";
import { isJavaScript } from "../../../model/language.js";
import type { Answer, Suggestion, Underline, Work } from "../messages.js";

/** What an editor asks of the compiler. It sees the same types as the checks do. */
export class Language {
  private work: Work = {};
  private readonly service: ts.LanguageService;

  constructor(private readonly workspace: Workspace) {
    this.service = workspace.languageService(() => this.work);
  }

  /** After a syntax error the compiler only guesses, so that one is shown alone. */
  underlines(work: Work, file: string): Underline[] {
    const path = this.pathOf(work, file);
    const error = firstParseError(parse(work[file], path));
    if (error) return [{ from: error.position, to: error.position, message: error.message }];
    // The checks do not look at the types of tests either, and have none for a test library.
    if (isJavaScript(file) || this.workspace.assignment.files[file]?.role === "tests") return [];
    const program = this.service.getProgram() as ts.Program;
    const source = program.getSourceFile(path) as ts.SourceFile;
    const errors = diagnosticsIn(program, source, { cuts: [] });
    return errors.map(({ start, length, message }) => ({ from: start, to: start + length, message }));
  }

  suggestions(work: Work, file: string, position: number): Suggestion[] {
    const found = this.service.getCompletionsAtPosition(this.pathOf(work, file), position, {});
    // In JavaScript the compiler also offers every word of the file, as a "warning".
    const sure = found?.entries.filter(
      ({ kind, kindModifiers }) => kind !== ts.ScriptElementKind.warning && !kindModifiers?.includes("deprecated"),
    );
    return (sure ?? []).map(({ name, kind, sortText }) => ({ name, kind, rank: Number.parseInt(sortText, 10) }));
  }

  /** Of what stands at this position, or of a `name` that was suggested there. */
  description(work: Work, file: string, position: number, name?: string): Answer<"describe"> {
    const path = this.pathOf(work, file);
    const found = name
      ? this.service.getCompletionEntryDetails(path, position, name, undefined, undefined, undefined, undefined)
      : this.service.getQuickInfoAtPosition(path, position);
    if (!found) return undefined;
    return {
      signature: ts.displayPartsToString(found.displayParts),
      text: ts.displayPartsToString(found.documentation),
    };
  }

  private pathOf(work: Work, file: string): string {
    this.work = work;
    return STUDENT_FOLDER + file;
  }
}
