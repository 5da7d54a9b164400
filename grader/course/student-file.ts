import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Assignment, AssignmentFile, Export, Part } from "../model/assignment.js";
import { pathsOf } from "../model/course-paths.js";
import { ownFileFor } from "../model/submission.js";
import { UserError } from "../support/user-error.js";
import { courseFileIfAny, readCourseFile } from "./course-file.js";
import {
  DEFAULT,
  declaredBy,
  type Exported,
  exportsOf,
  importedBy,
  isCommonJsFile,
  outline,
  type TopLevel,
} from "./outline.js";
import { cutRegions, hasRegions } from "./regions.js";
import { cutScript, cutStarter, stubUnmarked } from "./starter.js";

type Course = Pick<Assignment, "course" | "id">;

/** A file that the student writes, as its solution and its starter describe it. */
export interface StudentFile {
  starter: AssignmentFile;
  exports: [string, Export][];
}

function requireImportsProvided(
  { course, id }: Course,
  file: string,
  statements: TopLevel[],
  provided: string[],
): void {
  const paths = pathsOf(id);
  const fileIn = (folder: string, specifier: string): string | undefined =>
    ownFileFor(specifier, basename(file), (name) => existsSync(join(course, folder, name)));
  const forgotten = statements
    .flatMap(importedBy)
    .filter((specifier) => !fileIn(paths.solutionFolder, specifier))
    .map((specifier) => fileIn(paths.folder, specifier))
    .find((name) => name && !provided.includes(name));
  if (forgotten) {
    throw new UserError(
      `${file} imports ${forgotten}, which students would not get. ` +
        `Import it as if it lay beside the solution, and list it under "provided" in ${paths.definition}.`,
    );
  }
}

/** A default export without a name of its own takes that of the part which nothing else in the file answers to. */
function namedExports(statements: TopLevel[], graded: string[], isCommonJs: boolean): Exported[] {
  const isObject = (local: string): boolean =>
    statements.flatMap(declaredBy).some(({ name, value }) => name === local && value?.type === "ObjectExpression");
  // After `module.exports = shapes`, the parts are about either that object or its members.
  const exported = exportsOf(statements).filter(
    ({ isDefault, local }) => !(isCommonJs && isDefault && isObject(local) && !graded.includes(local)),
  );
  const unmatched = graded.find((subject) => !exported.some(({ name }) => name === subject));
  return exported.map((one) => (one.name === DEFAULT && unmatched ? { ...one, name: unmatched } : one));
}

/** Reads the solution's version of one of the student's files. `parts` are those that lie in it. */
export function readStudentFile({ course, id }: Course, name: string, parts: Part[], provided: string[]): StudentFile {
  const paths = pathsOf(id);
  const file = `${paths.solutionFolder}/${name}`;
  const source = readCourseFile(course, file, "Write the solution there.");
  const statements = outline(source, file);
  requireImportsProvided({ course, id }, file, statements, provided);
  const graded = parts.filter(({ runsAs }) => !runsAs).map(({ subject }) => subject);
  const isCommonJs = isCommonJsFile(statements, file);
  const exported = namedExports(statements, graded, isCommonJs);
  const absent = graded.find((subject) => !exported.some((one) => one.name === subject));
  if (absent) {
    throw new UserError(
      `${file} has no ${isCommonJs ? `${absent} in module.exports` : `"export function ${absent}"`}. Add it, or fix the part's id in ${paths.definition}. ` +
        'A part that lies in another file needs its "file", and a part of a script needs "script: true".',
    );
  }
  const exports = exported.map(({ name: key, local, ...rest }): [string, Export] => [key, { ...rest, file: name }]);
  const role = parts.some(({ runsAs }) => runsAs === "tests") ? "tests" : "student";
  const about = { role, ...(isCommonJs && { isCommonJs }) } as const;
  const stubbed = exported.filter((one) => graded.includes(one.name)).map(({ local }) => local);
  // Cut first as it stands, so that a mark out of turn is told with its own line.
  const isMarked = hasRegions(source) && cutRegions(source, file) !== source;
  const written =
    courseFileIfAny(course, `${paths.handWritten}/${name}`) ??
    (isMarked ? cutRegions(stubUnmarked(source, statements, stubbed), file) : undefined);
  if (written !== undefined) return { starter: { ...about, text: written, hasWorkingCode: true }, exports };
  const cut = cutStarter(source, statements, stubbed);
  if (role === "tests")
    return { starter: { ...about, text: `${cut.trimEnd()}\n\n// TODO: write your tests here.\n` }, exports: [] };
  return {
    starter: {
      ...about,
      text: parts.some(({ runsAs }) => runsAs) ? cutScript(source, statements, stubbed, file) : cut,
    },
    exports,
  };
}
