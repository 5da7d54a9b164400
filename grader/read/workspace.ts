import { importedFile } from "../find/submission.js";
import { AMBIENT_TYPES } from "./ambient.js";
import { Project, type SourceFile, ts } from "./compiler.js";

/** Source files in a folder of their own, whose name no other submission can know. */
export interface Folder {
  name: string;
  files: Record<string, string>;
}

/** The language that students write, and so the solution too. */
export const LANGUAGE: ts.CompilerOptions = {
  strict: true,
  types: [],
  lib: ["lib.es2023.d.ts"],
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
};

const COMPILER_OPTIONS: ts.CompilerOptions = {
  ...LANGUAGE,
  noEmit: true,
  skipLibCheck: true,
  noResolve: false,
  allowImportingTsExtensions: true,
  // Otherwise the order of a union in a message depends on what was checked before.
  stableTypeOrdering: true,
};

/** Declarations that every file of a program would see. */
const REACHES_OTHER_FILES = /\bdeclare\b|\/\/\/\s*<|\bas\s+namespace\b/;

export function canShareProgram(folder: Folder): boolean {
  return !Object.values(folder.files).some((text) => REACHES_OTHER_FILES.test(text));
}

export function pathIn(folder: Folder, file: string): string {
  return `/${folder.name}/${file}`;
}

/**
 * A file with no import and no export would be a script, whose functions are globals that its classmates share. The
 * compiler's `moduleDetection` is meant for this, but ts-morph parses without it.
 */
function makeModule({ compilerNode }: SourceFile): void {
  (compilerNode as { externalModuleIndicator?: unknown }).externalModuleIndicator ??= true;
}

/** One ts-morph project, kept for a worker's life so that the language's own declarations are parsed once. */
export class Workspace {
  private readonly project: Project;
  private folders = new Map<string, Folder>();
  private opened: SourceFile[] = [];

  constructor(private readonly provided: Record<string, string>) {
    this.project = new Project({
      useInMemoryFileSystem: true,
      compilerOptions: COMPILER_OPTIONS,
      resolutionHost: () => ({
        resolveModuleNames: (specifiers, from) => specifiers.map((specifier) => this.resolve(specifier, from)),
      }),
    });
    this.project.createSourceFile("/ambient.d.ts", AMBIENT_TYPES);
    for (const [name, text] of Object.entries(provided)) this.project.createSourceFile(`/provided/${name}`, text);
  }

  /** A program of these folders alone. Making its checker is most of the cost, so several submissions share one. */
  open(folders: Folder[]): ts.Program {
    for (const file of this.opened) file.forget();
    for (const name of this.folders.keys()) this.project.getDirectory(`/${name}`)?.forget();
    this.folders = new Map(folders.map((folder) => [folder.name, folder]));
    this.opened = folders.flatMap((folder) =>
      Object.entries(folder.files).map(([file, text]) => this.project.createSourceFile(pathIn(folder, file), text)),
    );
    for (const file of this.opened) makeModule(file);
    return this.project.getProgram().compilerObject;
  }

  private resolve(specifier: string, from: string): ts.ResolvedModule | undefined {
    const [, name, ...path] = from.split("/");
    const files = this.folders.get(name)?.files ?? {};
    const imported = importedFile(specifier, path.join("/"), files, Object.keys(this.provided));
    if (!imported) return undefined;
    const resolvedFileName = `/${imported.isProvided ? "provided" : name}/${imported.name}`;
    return { resolvedFileName, extension: ".ts" } as ts.ResolvedModule;
  }
}
