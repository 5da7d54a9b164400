import { posix } from "node:path";
import type { Assignment } from "../../model/assignment.js";
import { providedFiles } from "../../model/assignment.js";
import type { Submission } from "../../model/submission.js";
import { collectSubmission, type FileStore } from "../collect.js";
import { copyNumber, earlierStems, type SourceName } from "./file-name.js";
import type { StudentFile } from "./gather.js";

/** Of one file. Each import chooses among them, so thousands would hold up the class. */
const MOST_COPIES = 50;

export interface SourceFile extends StudentFile, SourceName {}

export interface Assembled {
  submission: Submission;
  /** The main file first. */
  used: SourceFile[];
}

function folded(path: string): string {
  return path.toLowerCase().normalize("NFC");
}

/** Finds the file that an import means, whatever an LMS or a browser has renamed it to. */
export class ImportIndex {
  private readonly byStem = new Map<string, SourceFile[]>();
  private readonly attemptFolders = new Set<string>();

  constructor(files: readonly SourceFile[]) {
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

  find(path: string, main: SourceFile): SourceFile | undefined {
    const stem = folded(path.replace(/\.ts$/, ""));
    // Files that are uploaded one by one lose their folders.
    const flattened = main.path.includes("/") ? undefined : this.byStem.get(posix.basename(stem));
    const matches =
      this.byStem.get(stem) ?? flattened?.filter((file) => file !== main) ?? this.inEarlierAttempts(stem, main);
    return matches.toSorted(
      (a, b) =>
        Number(b.language === "typescript") - Number(a.language === "typescript") ||
        b.attempt - a.attempt ||
        b.upload - a.upload ||
        Number(b.path === path) - Number(a.path === path) ||
        copyNumber(b.stem) - copyNumber(a.stem),
    )[0];
  }
}

/** Drops the folders that every file is in, so that where the work lay does not change its hash. */
function withoutSharedFolders({ main, files }: Submission): Submission {
  const paths = Object.keys(files);
  let shared = main.slice(0, main.lastIndexOf("/") + 1);
  while (!paths.every((path) => path.startsWith(shared))) shared = shared.replace(/[^/]*\/$/, "");
  const moved = Object.entries(files).map(([path, source]) => [path.slice(shared.length), source]);
  return { main: main.slice(shared.length), files: Object.fromEntries(moved) };
}

async function collectAs(
  key: string,
  main: SourceFile,
  index: ImportIndex,
  provided: Record<string, string>,
): Promise<Assembled> {
  const fileAt = (path: string): SourceFile | undefined => (path === key ? main : index.find(path, main));
  const store: FileStore = {
    size: (path) => fileAt(path)?.entry.size,
    read: (path) => (fileAt(path) as SourceFile).entry.read(),
  };
  const submission = await collectSubmission(key, store, provided);
  const paths = [key, ...Object.keys(submission.files).filter((path) => path !== key)];
  return { submission, used: paths.flatMap((path) => fileAt(path) ?? []) };
}

/** `main` and what it imports. It takes the assignment's file name, unless their other files know it by its own. */
export async function assemble(main: SourceFile, index: ImportIndex, assignment: Assignment): Promise<Assembled> {
  const provided = providedFiles(assignment);
  const key = posix.join(posix.dirname(main.path), assignment.mainFile);
  const renamed = await collectAs(key, main, index, provided);
  const ownName = Object.keys(renamed.submission.files).find((path) => path !== key && index.find(path, main) === main);
  const { submission, used } = ownName ? await collectAs(ownName, main, index, provided) : renamed;
  return { submission: withoutSharedFolders(submission), used };
}
