import type { Approach } from "../../api/definition.js";
import { type Assignment, providedFiles } from "../../model/assignment.js";
import { isJavaScript } from "../../model/language.js";
import { importedFile } from "../../model/submission.js";
import { NODE_TYPES } from "../node/types/all.js";
import type { Platform } from "../platform.js";
import { LIBRARY, ts } from "./compiler.js";

const GLOBALS = "/globals.d.ts";
export const STUDENT_FOLDER = "/student/";
export const PROVIDED_FOLDER = "/provided/";

/** The types of what the sandbox supplies beyond the language itself. */
export const AMBIENT_TYPES: string = NODE_TYPES;

/** The language that students write, and so the solution too. */
export const LANGUAGE: ts.CompilerOptions = {
  strict: true,
  allowJs: true,
  types: [],
  lib: [`lib.${LIBRARY}.d.ts`],
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
};

const COMPILER_OPTIONS: ts.CompilerOptions = {
  ...LANGUAGE,
  // The library comes as one file instead, since a new checker would take 20 ms to merge its sixty.
  lib: undefined,
  noLib: true,
  noEmit: true,
  // As in the student's editor, which allows `import name = require("name")`.
  module: ts.ModuleKind.Preserve,
  skipLibCheck: true,
  allowImportingTsExtensions: true,
  moduleDetection: ts.ModuleDetectionKind.Force,
  // Puts the members of a union in a fixed order in messages.
  stableTypeOrdering: true,
};

function inFolder(folder: string, files: Record<string, string>): [string, string][] {
  return Object.entries(files).map(([name, text]) => [folder + name, text]);
}

/**
 * Makes a compiler's program for each submission. No two submissions are ever in one program or before one checker, so
 * nothing that a student declares can reach a classmate. They share only our own files, which are parsed once.
 */
export class Workspace {
  private readonly ourTexts: Map<string, string>;
  private readonly ourFiles = new Map<string, ts.SourceFile>();
  private readonly providedNames: string[];

  constructor(
    readonly assignment: Assignment,
    { assets }: Platform,
    /** All that the assignment's parts demand of how they are solved. */
    readonly approaches: readonly Approach[] = [],
  ) {
    const provided = providedFiles(assignment);
    this.providedNames = Object.keys(provided);
    const globals = assets.language + AMBIENT_TYPES;
    this.ourTexts = new Map([[GLOBALS, globals], ...inFolder(PROVIDED_FOLDER, provided)]);
  }

  get marksTypes(): boolean {
    return this.approaches.some(({ noAny, noTypeErrors }) => noAny || noTypeErrors);
  }

  /** `trees` spare parsing those files again. One with no import or export has to be, to be taken for a module. */
  open(files: Record<string, string>, trees: ts.SourceFile[], javascript: readonly string[] = []): ts.Program {
    const texts = new Map([...this.ourTexts, ...inFolder(STUDENT_FOLDER, files)]);
    return ts.createProgram([...texts.keys()], COMPILER_OPTIONS, {
      getSourceFile: (path, options) => {
        const text = texts.get(path);
        if (text === undefined) return undefined;
        // Where types count, to hand in JavaScript must be no way round them.
        if (!this.marksTypes && javascript.some((name) => STUDENT_FOLDER + name === path))
          return ts.createSourceFile(path, text, options, true, ts.ScriptKind.JS);
        const file =
          this.ourFiles.get(path) ??
          trees.find((tree) => tree.fileName === path && ts.isExternalModule(tree) && !isJavaScript(path)) ??
          // The checker gives each node its parent anyway, and nothing looks at the large library before it does.
          ts.createSourceFile(path, text, options, path !== GLOBALS);
        if (this.ourTexts.has(path)) this.ourFiles.set(path, file);
        return file;
      },
      resolveModuleNames: (specifiers, from) => specifiers.map((specifier) => this.resolve(specifier, from, files)),
      fileExists: (path) => texts.has(path),
      readFile: (path) => texts.get(path),
      writeFile: () => {},
      getDefaultLibFileName: () => GLOBALS,
      getCurrentDirectory: () => "/",
      getCanonicalFileName: (path) => path,
      useCaseSensitiveFileNames: () => true,
      getNewLine: () => "\n",
      jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    });
  }

  /** For an editor, which asks about the same files as they change. */
  languageService(filesNow: () => Record<string, string>): ts.LanguageService {
    const texts = (): Map<string, string> => new Map([...this.ourTexts, ...inFolder(STUDENT_FOLDER, filesNow())]);
    return ts.createLanguageService({
      getCompilationSettings: () => COMPILER_OPTIONS,
      getScriptFileNames: () => [...texts().keys()],
      getScriptVersion: (path) => (this.ourTexts.has(path) ? "" : (texts().get(path) ?? "")),
      getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(texts().get(path) ?? ""),
      resolveModuleNames: (specifiers, from) => specifiers.map((one) => this.resolve(one, from, filesNow())),
      fileExists: (path) => texts().has(path),
      readFile: (path) => texts().get(path),
      getDefaultLibFileName: () => GLOBALS,
      getCurrentDirectory: () => "/",
      useCaseSensitiveFileNames: () => true,
    });
  }

  private resolve(specifier: string, from: string, files: Record<string, string>): ts.ResolvedModuleFull | undefined {
    const ownFiles = from.startsWith(STUDENT_FOLDER) ? files : {};
    const imported = importedFile(specifier, from.replace(/^\/\w+\//, ""), ownFiles, this.providedNames);
    if (!imported) return undefined;
    const folder = imported.isProvided ? PROVIDED_FOLDER : STUDENT_FOLDER;
    return { resolvedFileName: folder + imported.name, extension: ts.Extension.Ts };
  }
}
