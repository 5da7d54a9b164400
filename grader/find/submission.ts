import { createHash } from "node:crypto";
import { posix } from "node:path";
import { UserError } from "../support/user-error.js";
import { decodeSource } from "./decode.js";

/** One student's code: the main file and the files of their own that it imports. */
export interface Submission {
  /** The key of the main file in `files`. */
  main: string;
  /** Decoded source by relative path, with forward slashes. */
  files: Record<string, string>;
}

/** The files that a submission may draw on: a folder, part of an archive, or a commit. */
export interface FileStore {
  /** The size in bytes, or nothing when there is no such file within the submission. */
  size(path: string): number | undefined;
  read(path: string): Uint8Array | Promise<Uint8Array>;
}

const MAX_SOURCE_CHARACTERS = 200_000;
const MAX_SOURCE_FILES = 50;
const MOST_BYTES_PER_CHARACTER = 4;

/** Finds more than the real imports (those in comments, say), which does no harm. */
export const RELATIVE_IMPORT: RegExp = /\b(?:from|import)\s*(?:\(\s*)?["'](\.{1,2}\/[^"'\n]{1,300})["']/g;

/** The name of the provided file that an import means, unless the submission has a file there. */
export function providedFileFor(specifier: string, provided: readonly string[]): string | undefined {
  const name = `${posix.basename(specifier).replace(/\.[jt]s$/, "")}.ts`.toLowerCase();
  return specifier.startsWith(".") ? provided.find((file) => file.toLowerCase() === name) : undefined;
}

/** The student's own file that an import in `from` means, if any. */
function ownFileFor(specifier: string, from: string, exists: (path: string) => boolean): string | undefined {
  const stem = posix.join(posix.dirname(from), specifier).replace(/\.[jt]s$/, "");
  if (!specifier.startsWith(".") || stem.split("/").includes("..") || /[\\\0]/.test(stem)) return undefined;
  return [`${stem}.ts`, `${stem}/index.ts`].find(exists);
}

/** The file that an import in `from` means, among a submission's `files` or else the provided ones. */
export function importedFile(
  specifier: string,
  from: string,
  files: Record<string, string>,
  provided: readonly string[],
): { name: string; isProvided: boolean } | undefined {
  const own = ownFileFor(specifier, from, (path) => Object.hasOwn(files, path));
  const name = own ?? providedFileFor(specifier, provided);
  return name === undefined ? undefined : { name, isProvided: own === undefined };
}

/** The work is there, but is beyond the limits on size. */
export class TooLong extends UserError {}

const EXPORTED = /\bexport\s+(?:\{([^}]{0,2000})\}|(?:async\s+)?\w+\s+([\w$]+))/g;

/** A file in another folder may have a provided file's name by chance. Then it offers none of the same things. */
async function isNamesake(path: string, main: string, store: FileStore, original: string): Promise<boolean> {
  if (posix.dirname(path) === posix.dirname(main) || (store.size(path) ?? 0) > MAX_SOURCE_CHARACTERS) return false;
  const namesIn = (source: string): string[] =>
    [...source.matchAll(EXPORTED)].flatMap(([, list, name]) => name ?? list.match(/[\w$]+/g) ?? []);
  const own = namesIn(decodeSource(await store.read(path)));
  return own.length > 0 && !namesIn(original).some((name) => own.includes(name));
}

/** Reads `main` and whatever it imports, but for the student's copies of provided files. It may throw `TooLong`. */
export async function collectSubmission(
  main: string,
  store: FileStore,
  provided: Record<string, string>,
): Promise<Submission> {
  const files = new Map<string, string>();
  const wanted = new Set([main]);
  const seen = new Set<string>();
  let room = MAX_SOURCE_CHARACTERS;
  for (const path of wanted) {
    if (files.size === MAX_SOURCE_FILES) {
      throw new TooLong(`${main} imports too many files: a submission may have ${MAX_SOURCE_FILES}.`);
    }
    const mayFit = (store.size(path) ?? 0) <= room * MOST_BYTES_PER_CHARACTER;
    const source = mayFit ? decodeSource(await store.read(path)) : undefined;
    if (source === undefined || source.length > room) {
      const limit = MAX_SOURCE_CHARACTERS.toLocaleString("en");
      throw new TooLong(`${path} is too long: a submission may have ${limit} characters of source in all.`);
    }
    room -= source.length;
    files.set(path, source);
    for (const [, specifier] of source.matchAll(RELATIVE_IMPORT)) {
      const imported = ownFileFor(specifier, path, (candidate) => store.size(candidate) !== undefined);
      if (!imported || seen.has(imported)) continue;
      seen.add(imported);
      const given = providedFileFor(specifier, Object.keys(provided));
      if (!given || (await isNamesake(imported, main, store, provided[given]))) wanted.add(imported);
    }
  }
  return { main, files: Object.fromEntries(files) };
}

/** Identifies what was graded. How the code was saved, and the main file's name and folder, make no difference. */
export function hashOf({ main, files }: Submission): string {
  const imported = Object.entries(files)
    .filter(([path]) => path !== main)
    .map(([path, source]) => [posix.relative(posix.dirname(`/${main}`), `/${path}`), source])
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return createHash("sha256")
    .update(JSON.stringify([files[main], imported]))
    .digest("hex");
}
