import { posix } from "node:path";
import { type Assignment, studentFiles } from "../../model/assignment.js";
import { copyNumber, earlierStems, Likeness, languageAskedBy, likeness, type SourceName } from "./file-name.js";
import type { SourceFile } from "./gather.js";

const NAMED_AS_TESTS = /[._-](?:tests?|spec)$/i;

function likenessTo(name: string, { stem }: SourceName): Likeness {
  return likeness(stem, posix.parse(name).name);
}

/** Which of the assignment's files besides the main one a file is, going by its name. */
export function otherFileFor(source: SourceName, assignment: Assignment): string | undefined {
  const [main, ...others] = studentFiles(assignment);
  const exact = others.find((name) => likenessTo(name, source) === Likeness.Same);
  if (exact || likenessTo(main, source) === Likeness.Same) return exact;
  const isTests = earlierStems(source.stem).some((stem) => NAMED_AS_TESTS.test(stem));
  return others.find((name) =>
    assignment.files[name].role === "tests" ? isTests : !isTests && likenessTo(name, source) === Likeness.Similar,
  );
}

/** The student's version of each file that the assignment asks for, to go with `chosen`, by the name that it should have. */
export function filesToGoWith(
  chosen: SourceFile,
  sources: readonly SourceFile[],
  assignment: Assignment,
): Map<string, SourceFile> {
  const { mainFile } = assignment;
  const nameOf = (file: SourceFile): string | undefined =>
    otherFileFor(file, assignment) ?? (likenessTo(mainFile, file) === Likeness.Unlike ? undefined : mainFile);
  const merits = (file: SourceFile): number[] => [
    file.attempt,
    Number(posix.dirname(file.path) === posix.dirname(chosen.path)),
    likenessTo(nameOf(file) as string, file),
    Number(file.language === languageAskedBy(assignment)),
    file.upload,
    copyNumber(file.stem),
  ];
  const worseFirst = (a: SourceFile, b: SourceFile): number =>
    merits(a)
      .map((merit, at) => merit - merits(b)[at])
      .find(Boolean) ?? 0;
  const others = studentFiles(assignment).length > 1 ? sources : [];
  const usable = others.filter((file) => nameOf(file) && file.attempt <= chosen.attempt && !file.returned);
  const named = usable.sort(worseFirst).map((file): [string, SourceFile] => [nameOf(file) as string, file]);
  return new Map([...named, [otherFileFor(chosen, assignment) ?? mainFile, chosen]]);
}
