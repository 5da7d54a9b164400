import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { posix } from "../support/posix.js";
import { compareText } from "../support/text.js";
import { ENDINGS, endingOf, withoutEnding } from "./language.js";

/** One student's code: the files that the assignment asks for, and those of their own that these import. */
export interface Submission {
  /** The key of the main file in `files`. */
  main: string;
  /** Decoded source by relative path, with forward slashes. */
  files: Record<string, string>;
  /** Those of `files` that were handed in as JavaScript in place of TypeScript. Their keys end in `.ts` all the same. */
  javascript?: string[];
  /** The provided files of which the student has a changed copy, each with the names that only that copy offers. */
  editedProvided?: Record<string, string[]>;
}

/** Finds more than the real imports (those in comments, say), which does no harm. */
export const RELATIVE_IMPORT: RegExp = /\b(?:from|import|require)\s*(?:\(\s*)?["'](\.{1,2}\/[^"'\n]{1,300})["']/g;

/** The name of the provided file that an import means, unless the submission has a file there. */
export function providedFileFor(specifier: string, provided: readonly string[], from: string = ""): string | undefined {
  if (!specifier.startsWith(".")) return undefined;
  const stemOf = (path: string): string => withoutEnding(posix.basename(path)).toLowerCase();
  // The student's file may lie in another folder than the one that it was handed out in.
  const fromTheTop = specifier.replace(/^(\.\.?\/)+/, "./");
  const isProvided = (path: string): boolean => provided.includes(path);
  return (
    ownFileFor(specifier, from, isProvided) ??
    ownFileFor(fromTheTop, "", isProvided) ??
    provided.find((file) => stemOf(file) === stemOf(specifier))
  );
}

/** The student's own file that an import in `from` means, if any. */
export function ownFileFor(specifier: string, from: string, exists: (path: string) => boolean): string | undefined {
  const stem = withoutEnding(posix.join(posix.dirname(from), specifier));
  if (!specifier.startsWith(".") || stem.split("/").includes("..") || /[\\\0]/.test(stem)) return undefined;
  const endings = from.endsWith(".ts") ? [".ts"] : [endingOf(specifier), endingOf(from), ...ENDINGS].filter(Boolean);
  return [stem, `${stem}/index`].flatMap((path) => endings.map((ending) => path + ending)).find(exists);
}

/** The file that an import in `from` means, among a submission's `files` or else the provided ones. */
export function importedFile(
  specifier: string,
  from: string,
  files: Record<string, unknown>,
  provided: readonly string[],
): { name: string; isProvided: boolean } | undefined {
  const own = ownFileFor(specifier, from, (path) => Object.hasOwn(files, path));
  const name = own ?? providedFileFor(specifier, provided, from);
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
