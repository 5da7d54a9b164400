import { type AssignmentFiles, providedFiles, studentFiles } from "../model/assignment.js";
import { ENDINGS, endingOf, isJavaScript, withoutEnding } from "../model/language.js";
import { ownFileFor, providedFileFor, RELATIVE_IMPORT, type Submission } from "../model/submission.js";
import { decodeSource } from "../support/decode.js";
import { posix } from "../support/posix.js";
import { UserError } from "../support/user-error.js";
import { additionsTo, exportsOf } from "./edited-copy.js";

/** The files that a submission may draw on: a folder, part of an archive, or a commit. */
export interface FileStore {
  /** The size in bytes, or nothing when there is no such file within the submission. */
  size(path: string): number | undefined;
  read(path: string): Uint8Array | Promise<Uint8Array>;
  /** Whether a JavaScript file stands in for the TypeScript file at this path. */
  isJavaScript?(path: string): boolean;
}

export const MAX_SOURCE_CHARACTERS = 200_000;
export const MAX_SOURCE_FILES = 50;
const MOST_BYTES_PER_CHARACTER = 4;

/** The work is there, but is beyond the limits on size. */
export class TooLong extends UserError {}

/** A student's file that has the name of a provided one. No mark depends on a copy where the handout has it, so it may be unreadable. */
async function readCopy(path: string, store: FileStore, isInItsPlace: boolean): Promise<string | undefined> {
  try {
    return (store.size(path) ?? 0) > MAX_SOURCE_CHARACTERS ? undefined : decodeSource(await store.read(path));
  } catch (error) {
    if (!isInItsPlace) throw error;
  }
}

/** A file in another folder may have a provided file's name by chance. Then it offers none of the same things. */
function isNamesake(copy: string, original: string): boolean {
  const own = exportsOf(copy);
  return own.length > 0 && !exportsOf(original).some((name) => own.includes(name));
}

/**
 * Reads the file `first`, the assignment's other files beside it, and whatever they import, but for the student's copies
 * of provided files. It may throw `TooLong`.
 */
export async function collectSubmission(
  first: string,
  store: FileStore,
  assignment: AssignmentFiles,
): Promise<Submission> {
  const provided = providedFiles(assignment);
  const asked = studentFiles(assignment);
  // A file of another name stands for the main one.
  const standsForMain = !asked.includes(posix.basename(first));
  const beside = asked
    .map((name, at) => (at === 0 && standsForMain ? first : posix.join(posix.dirname(first), name)))
    .filter((path) => path === first || store.size(path) !== undefined);
  const [main] = beside;
  const files = new Map<string, string>();
  const wanted = new Set(beside);
  const seen = new Set<string>();
  const edited = new Map<string, string[]>();
  let charactersLeft = MAX_SOURCE_CHARACTERS;
  for (const path of wanted) {
    if (files.size === MAX_SOURCE_FILES) {
      throw new TooLong(`${main} imports too many files: a submission may have ${MAX_SOURCE_FILES}.`);
    }
    const mayFit = (store.size(path) ?? 0) <= charactersLeft * MOST_BYTES_PER_CHARACTER;
    const source = mayFit ? decodeSource(await store.read(path)) : undefined;
    if (source === undefined || source.length > charactersLeft) {
      const limit = MAX_SOURCE_CHARACTERS.toLocaleString("en");
      throw new TooLong(`${path} is too long: a submission may have ${limit} characters of source in all.`);
    }
    charactersLeft -= source.length;
    files.set(path, source);
    for (const [, specifier] of source.matchAll(RELATIVE_IMPORT)) {
      const imported = ownFileFor(specifier, path, (candidate) => store.size(candidate) !== undefined);
      if (!imported || seen.has(imported)) continue;
      seen.add(imported);
      const given = providedFileFor(specifier, Object.keys(provided), path);
      if (!given) wanted.add(imported);
      const isInItsPlace =
        posix.dirname(imported) === posix.dirname(posix.join(posix.dirname(main), given ?? imported));
      const copy = given && (await readCopy(imported, store, isInItsPlace));
      if (!given || !copy) continue;
      const additions = additionsTo(provided[given], copy);
      if (!isInItsPlace && isNamesake(copy, provided[given])) wanted.add(imported);
      else if (additions) edited.set(given, additions);
    }
  }
  const javascript = [...files.keys()].filter((path) => !isJavaScript(path) && store.isJavaScript?.(path));
  return {
    main,
    files: Object.fromEntries(files),
    ...(javascript.length > 0 && { javascript }),
    ...(edited.size > 0 && { editedProvided: Object.fromEntries(edited) }),
  };
}

/** The same files, where one that is missing may be there with another ending. `named` stands for `key`. */
export function withAnyEnding(store: FileStore, key?: string, named?: string): FileStore {
  const realPath = (path: string): string =>
    (path === key && named) ||
    ([endingOf(path), ...ENDINGS]
      .map((ending) => withoutEnding(path) + ending)
      .find((one) => store.size(one) !== undefined) ??
      path);
  return {
    size: (path) => store.size(realPath(path)),
    read: (path) => store.read(realPath(path)),
    isJavaScript: (path) => isJavaScript(realPath(path)),
  };
}

export function usualPlaces({ mainFile }: AssignmentFiles): string[] {
  return [mainFile, `src/${mainFile}`];
}

/** The work in the first of the usual places that has more than the untouched starter, or else in the last that has a file. */
export async function readUsualPlace(store: FileStore, assignment: AssignmentFiles): Promise<Submission | undefined> {
  const isChanged = ([path, text]: [string, string]): boolean =>
    text.trim() !== (assignment.files[posix.basename(path)]?.text ?? text).trim();
  let submission: Submission | undefined;
  for (const folder of usualPlaces(assignment).map((place) => posix.dirname(place))) {
    const paths = studentFiles(assignment).map((name) => posix.join(folder, name));
    const first = paths.find((path) => store.size(path) !== undefined);
    if (first === undefined) continue;
    submission = await collectSubmission(first, store, assignment);
    if (Object.entries(submission.files).some(isChanged)) break;
  }
  return submission;
}
