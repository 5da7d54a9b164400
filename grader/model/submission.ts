import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { posix } from "../support/posix.js";
import { compareText } from "../support/text.js";

/** One student's code: the files that the assignment asks for, and those of their own that these import. */
export interface Submission {
  /** The key of the main file in `files`. */
  main: string;
  /** Decoded source by relative path, with forward slashes. */
  files: Record<string, string>;
  /** Those of `files` that were handed in as JavaScript. Their keys end in `.ts` all the same. */
  javascript?: string[];
  /** The provided files of which the student has a changed copy, each with the names that only that copy offers. */
  editedProvided?: Record<string, string[]>;
}

/** Finds more than the real imports (those in comments, say), which does no harm. */
export const RELATIVE_IMPORT: RegExp = /\b(?:from|import|require)\s*(?:\(\s*)?["'](\.{1,2}\/[^"'\n]{1,300})["']/g;

/** The name of the provided file that an import means, unless the submission has a file there. */
export function providedFileFor(specifier: string, provided: readonly string[]): string | undefined {
  const name = `${posix.basename(specifier).replace(/\.[jt]s$/, "")}.ts`.toLowerCase();
  return specifier.startsWith(".") ? provided.find((file) => file.toLowerCase() === name) : undefined;
}

/** The student's own file that an import in `from` means, if any. */
export function ownFileFor(specifier: string, from: string, exists: (path: string) => boolean): string | undefined {
  const stem = posix.join(posix.dirname(from), specifier).replace(/\.[cm]?[jt]s$/, "");
  if (!specifier.startsWith(".") || stem.split("/").includes("..") || /[\\\0]/.test(stem)) return undefined;
  return [`${stem}.ts`, `${stem}/index.ts`].find(exists);
}

/** The file that an import in `from` means, among a submission's `files` or else the provided ones. */
export function importedFile(
  specifier: string,
  from: string,
  files: Record<string, unknown>,
  provided: readonly string[],
): { name: string; isProvided: boolean } | undefined {
  const own = ownFileFor(specifier, from, (path) => Object.hasOwn(files, path));
  const name = own ?? providedFileFor(specifier, provided);
  return name === undefined ? undefined : { name, isProvided: own === undefined };
}

/** Whether two students, or two attempts, have the same files, whatever those are called. */
export function isSameCode(one: Pick<Submission, "files">, other: Pick<Submission, "files">): boolean {
  const [a, b] = [one, other].map(({ files }) => JSON.stringify(Object.values(files).sort()));
  return a === b;
}

/** Identifies what was graded. How the code was saved, and the main file's name and folder, make no difference. */
export function hashOf({ main, files }: Submission): string {
  const imported = Object.entries(files)
    .filter(([path]) => path !== main)
    .map(([path, source]) => [posix.relative(posix.dirname(`/${main}`), `/${path}`), source])
    .sort(([a], [b]) => compareText(a, b));
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify([files[main], imported]))));
}
