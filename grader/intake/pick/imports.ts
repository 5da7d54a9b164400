import { posix } from "node:path";
import type { Assignment } from "../../model/assignment.js";
import { withoutEnding } from "../../model/language.js";
import { importedFile, RELATIVE_IMPORT, type Submission } from "../../model/submission.js";
import { collectSubmission, type FileStore } from "../collect.js";
import { filesToGoWith, otherFileFor } from "./asked-for.js";
import { contentOf } from "./content.js";
import { copyNumber, earlierStems, type Language } from "./file-name.js";
import type { SourceFile } from "./gather.js";

/** How many renamed copies of one file are kept. Each import chooses among them, so thousands would be slow. */
const MOST_COPIES = 50;
/** Such an import is gone before the code runs, so its file is not needed. */
const TYPE_IMPORT = /\b(?:import|export) type\s*\{[^{}]*\}\s*from/g;

export interface Collected {
  submission: Submission;
  imports: SourceFile[];
}

function folded(path: string): string {
  return path.toLowerCase().normalize("NFC");
}

/** Finds the file that an import means, whatever an LMS or a browser has renamed it to. */
export class ImportIndex {
  private readonly byStem = new Map<string, SourceFile[]>();
  private readonly attemptFolders = new Set<string>();

  constructor(
    readonly files: readonly SourceFile[],
    private readonly language: Language,
  ) {
    for (const file of files) {
      if (file.attemptFolder) this.attemptFolders.add(folded(file.attemptFolder.path));
      for (const stem of earlierStems(file.stem)) {
        const key = folded(posix.join(posix.dirname(file.path), stem));
        const known = this.byStem.get(key) ?? [];
        if (known.length < MOST_COPIES) this.byStem.set(key, [...known, file]);
      }
    }
  }

  /** A student may hand in again only the file that they changed. */
  private inEarlierAttempts(stem: string, main: SourceFile): SourceFile[] {
    const own = main.attemptFolder && folded(main.attemptFolder.path);
    if (!own || !stem.startsWith(`${own}/`)) return [];
    return [...this.attemptFolders]
      .flatMap((folder) => this.byStem.get(folder + stem.slice(own.length)) ?? [])
      .filter((file) => file.attempt < main.attempt && !file.returned);
  }

  /** A file that came with a later version of `main` belongs to that version. */
  private isForLaterVersion(file: SourceFile, main: SourceFile): boolean {
    const versions = this.byStem.get(
      folded(posix.join(posix.dirname(main.path), earlierStems(main.stem).at(-1) ?? "")),
    );
    return !!versions?.some(({ attempt }) => main.attempt < attempt && attempt <= file.attempt);
  }

  find(path: string, main: SourceFile): SourceFile | undefined {
    const stem = folded(withoutEnding(path));
    // Files that are uploaded one by one lose their folders.
    const flattened = main.path.includes("/") ? undefined : this.byStem.get(posix.basename(stem));
    const matches =
      this.byStem.get(stem) ?? flattened?.filter((file) => file !== main) ?? this.inEarlierAttempts(stem, main);
    return matches.toSorted(
      (a, b) =>
        Number(this.isForLaterVersion(a, main)) - Number(this.isForLaterVersion(b, main)) ||
        Number(b.language === this.language) - Number(a.language === this.language) ||
        b.attempt - a.attempt ||
        b.upload - a.upload ||
        Number(b.path === path) - Number(a.path === path) ||
        copyNumber(b.stem) - copyNumber(a.stem),
    )[0];
  }
}

/** Drops the folders that every file is in, so that where the work lay does not change its hash. */
function withoutSharedFolders({ main, files, javascript, ...rest }: Submission): Submission {
  const paths = Object.keys(files);
  let shared = main.slice(0, main.lastIndexOf("/") + 1);
  while (!paths.every((path) => path.startsWith(shared))) shared = shared.replace(/[^/]*\/$/, "");
  const moved = Object.entries(files).map(([path, source]) => [path.slice(shared.length), source]);
  const languages = javascript && { javascript: javascript.map((path) => path.slice(shared.length)) };
  return { ...rest, ...languages, main: main.slice(shared.length), files: Object.fromEntries(moved) };
}

/**
 * `main`, the assignment's other files, and what they import. Each takes the name that the assignment gives it, unless
 * their other files know `main` by its own.
 */
export async function collectWithImports(
  main: SourceFile,
  index: ImportIndex,
  assignment: Assignment,
): Promise<Collected> {
  const folder = posix.dirname(main.path);
  const named = [...filesToGoWith(main, index.files, assignment)];
  const others = new Map(
    named.filter(([, file]) => file !== main).map(([name, file]) => [posix.join(folder, name), file]),
  );
  const collectAs = async (key: string): Promise<Collected> => {
    const fileAt = (path: string): SourceFile | undefined =>
      path === key ? main : (others.get(path) ?? index.find(path, main));
    const store: FileStore = {
      size: (path) => fileAt(path)?.node.size,
      read: (path) => (fileAt(path) as SourceFile).node.read(),
      isJavaScript: (path) => fileAt(path)?.language === "javascript",
    };
    const submission = await collectSubmission(key, store, assignment);
    const imports = Object.keys(submission.files).flatMap((path) => (path === key ? [] : (fileAt(path) ?? [])));
    return { submission, imports };
  };
  const key = posix.join(folder, otherFileFor(main, assignment) ?? assignment.mainFile);
  const renamed = await collectAs(key);
  const ownName = Object.keys(renamed.submission.files).find((path) => path !== key && index.find(path, main) === main);
  const { submission, imports } = ownName ? await collectAs(ownName) : renamed;
  return { submission: withoutSharedFolders(submission), imports };
}

/** The imports, as they are written, of files of the student's own that are not there. */
export function missingImports({ files }: Submission, provided: readonly string[]): string[] {
  const missing = Object.entries(files).flatMap(([path, source]) => {
    const missingIn = (code: string): string[] =>
      [...code.matchAll(RELATIVE_IMPORT)]
        .map(([, specifier]) => specifier)
        .filter((specifier) => !importedFile(specifier, path, files, provided));
    // Leaving out the comments is the slow step, and is seldom needed.
    const mayLack = missingIn(source).length > 0;
    return mayLack ? missingIn(contentOf(source).lines.join("\n").replace(TYPE_IMPORT, "")) : [];
  });
  return [...new Set(missing)];
}
