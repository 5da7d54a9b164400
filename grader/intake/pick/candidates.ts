import { posix } from "node:path";
import { type Assignment, providedFiles, starterOf } from "../../model/assignment.js";
import type { Submission } from "../../model/submission.js";
import { UserError } from "../../support/user-error.js";
import { whyUnreadable } from "../tree/node.js";
import { otherFileFor } from "./asked-for.js";
import { contentOf, fingerprint, hasStatements, linesOfWork, otherFormat, subjectsIn } from "./content.js";
import { anySourceName, Likeness, languageAskedBy, likeness, seemsAuxiliary } from "./file-name.js";
import type { SourceFile, StudentFile } from "./gather.js";
import { collectWithImports, ImportIndex } from "./imports.js";

const MAX_FILES_EXAMINED = 100;

/** A file that may be the one to grade. */
export interface Candidate {
  file: SourceFile;
  /** How near its name is to the one that was asked for. */
  likeness: Likeness;
  submission?: Submission;
  /** Why there is no `submission`, as a sentence. */
  fault?: string;
  /** The files that it imports. */
  imports: SourceFile[];
  /** How many of the graded functions it declares, with its imports. A script counts as one. */
  functions: number;
  linesOfWork: number;
  fingerprint: string;
  blank?: "empty" | "the untouched starter";
}

async function examine(
  { file, likeness }: Pick<Candidate, "file" | "likeness">,
  index: ImportIndex,
  assignment: Assignment,
): Promise<Candidate | undefined> {
  const isOtherFile = otherFileFor(file, assignment) !== undefined;
  const isAuxiliary = seemsAuxiliary(file) && !isOtherFile;
  const isNamed =
    (likeness !== Likeness.Unlike || isOtherFile) && file.language === languageAskedBy(assignment) && !isAuxiliary;
  const faulty = (fault: string): Candidate | undefined =>
    isNamed ? { file, likeness, fault, imports: [], functions: 0, linesOfWork: 0, fingerprint: fault } : undefined;
  try {
    const { submission, imports } = await collectWithImports(file, index, assignment);
    const format = otherFormat(submission.files[submission.main]);
    if (format) return faulty(`${file.path} is ${format}, not plain text.`);
    const main = contentOf(submission.files[submission.main]);
    if (isAuxiliary && !hasStatements(main)) return undefined;
    const others = Object.entries(submission.files).filter(([path]) => path !== submission.main);
    const contents = [main, ...others.map(([, source]) => contentOf(source))];
    const isAskedFor = isNamed && (likeness === Likeness.Same || isOtherFile);
    const isProvided = Object.keys(providedFiles(assignment)).some(
      (path) => posix.basename(path) === posix.basename(file.path),
    );
    if (!isAskedFor && (isProvided || subjectsIn([main], assignment) === 0)) return undefined;
    const starters = Object.values(starterOf(assignment).files).map(contentOf);
    const given = new Set(starters.flatMap(({ lines }) => lines));
    const prints = contents.map(fingerprint);
    const isStarter = prints.every((one) => starters.some((starter) => fingerprint(starter) === one));
    const print = prints.join("\n");
    const blank = prints.join("") === "" ? "empty" : isStarter ? "the untouched starter" : undefined;
    return {
      file,
      likeness,
      submission,
      imports,
      functions: subjectsIn(contents, assignment),
      linesOfWork: blank ? 0 : contents.reduce((sum, content) => sum + linesOfWork(content, given), 0),
      fingerprint: print,
      blank,
    };
  } catch (error) {
    if (error instanceof UserError) return faulty(error.message);
    return faulty(`${file.path}, or a file that it imports, ${whyUnreadable(error)}.`);
  }
}

/** A copy of the whole course holds the solution too. In one, only the starter's folder is the student's. */
function ownFiles(files: readonly StudentFile[], { id }: Assignment): readonly StudentFile[] {
  const within = (folder: string): StudentFile[] =>
    files.filter(({ path }) => `/${path}`.includes(`/${folder}/${id}/`));
  const isCourse = ["assignments", "solution", "starter"].every((folder) => within(folder).length > 0);
  return isCourse ? within("starter") : files;
}

async function candidatesAmong(sources: readonly SourceFile[], assignment: Assignment): Promise<Candidate[]> {
  const index = new ImportIndex(sources, languageAskedBy(assignment));
  const wanted = posix.parse(assignment.mainFile).name;
  const likenessOf = (file: SourceFile): Likeness =>
    otherFileFor(file, assignment) ? Likeness.Unlike : file.isMain ? Likeness.Same : likeness(file.stem, wanted);
  const likeliest = sources
    .map((file) => ({ file, likeness: likenessOf(file) }))
    .sort((a, b) => b.likeness - a.likeness || b.file.attempt - a.file.attempt)
    .slice(0, MAX_FILES_EXAMINED);
  const candidates: Candidate[] = [];
  for (const named of likeliest) {
    const candidate = await examine(named, index, assignment);
    if (candidate) candidates.push(candidate);
  }
  const serves = (helper: Candidate, other: Candidate): boolean =>
    other.imports.includes(helper.file) &&
    (!otherFileFor(other.file, assignment) || !!otherFileFor(helper.file, assignment)) &&
    (helper.imports.includes(other.file) ? other.likeness > helper.likeness : helper.likeness !== Likeness.Same);
  return candidates.filter((candidate) => !candidates.some((other) => serves(candidate, other)));
}

/**
 * The files that have the assignment's name or declare its functions, less those that another of them imports. One that is
 * named like a test or a declaration is looked at only where there is nothing else.
 */
export async function findCandidates(files: readonly StudentFile[], assignment: Assignment): Promise<Candidate[]> {
  const sources = ownFiles(files, assignment).flatMap((file): SourceFile[] => {
    const name = anySourceName(posix.basename(file.path));
    return name ? [{ ...file, ...name }] : [];
  });
  const usual = sources.filter((file) => !seemsAuxiliary(file) || otherFileFor(file, assignment));
  const candidates = await candidatesAmong(usual, assignment);
  return candidates.some(({ file }) => !file.returned) || usual.length === sources.length
    ? candidates
    : candidatesAmong(sources, assignment);
}
