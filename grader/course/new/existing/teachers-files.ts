import { statSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { ENDINGS, endingOf, withoutEnding } from "../../../model/language.js";
import { decodeSource } from "../../../support/decode.js";
import { readInputFile, unusableFile } from "../../../support/input-file.js";
import { withForwardSlashes } from "../../../support/slashes.js";
import { requireNoBrowser } from "./browser.js";
import { withoutLoaders } from "./loaders.js";
import { Source, specifierOf, type ts } from "./source.js";

const MOST_MEGABYTES = 5;

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The relative imports and requires of a file. */
export function localImportsOf({ nodes }: Source): ts.StringLiteralLike[] {
  return nodes.flatMap((node) => specifierOf(node) ?? []).filter(({ text }) => text.startsWith("."));
}

/** The file that an import means, found as leniently as Jest or TypeScript would. */
export function fileMeant(folder: string, specifier: string): string | undefined {
  const path = resolve(folder, specifier);
  const stems = [withoutEnding(path), resolve(path, "index")];
  return [path, ...stems.flatMap((stem) => [...ENDINGS, ".mts", ".cts", ".json"].map((end) => stem + end))].find(
    isFile,
  );
}

/** Reads the files of an exercise, each once. It never writes to them. */
export class TeachersFiles {
  private readonly sources = new Map<string, Source>();
  private readonly testSources = new Map<string, Source>();

  /** `from` is the folder in which the command was given. */
  constructor(private readonly from: string) {}

  pathOf({ path }: Pick<Source, "path">): string {
    return resolve(this.from, path);
  }

  folderOf(source: Source): string {
    return dirname(this.pathOf(source));
  }

  text(path: string, what: string): string {
    return decodeSource(readInputFile(resolve(this.from, path), what, MOST_MEGABYTES)).replace(/\r\n?/g, "\n");
  }

  /** `what` names the file's role, for an error. */
  source(path: string, what: string): Source {
    return this.read(path, what, this.sources, (source) => source);
  }

  /** A file of tests, or a helper of theirs. It may be the student's own file too. */
  testSource(path: string, what: string): Source {
    return this.sources.get(resolve(this.from, path)) ?? this.read(path, what, this.testSources, withoutLoaders);
  }

  private read(path: string, what: string, sources: Map<string, Source>, prepare: (source: Source) => Source): Source {
    const whole = resolve(this.from, path);
    const shown = withForwardSlashes(relative(this.from, whole));
    const known = sources.get(whole);
    if (known) return known;
    const text = this.text(path, what);
    if (/\.(html?|[jt]sx|vue)$/.test(path))
      throw unusableFile(shown, what, "it needs a page's DOM, and gradekit runs code without a browser.");
    if (!endingOf(path)) throw unusableFile(shown, what, "its name does not end in .js or .ts.");
    const source = prepare(new Source(shown, text));
    requireNoBrowser(source);
    sources.set(whole, source);
    return source;
  }
}
