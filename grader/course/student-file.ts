import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Assignment, AssignmentFile, Export, Part } from "../model/assignment.js";
import { pathsOf } from "../model/course-paths.js";
import { UserError } from "../support/user-error.js";
import { courseFileIfAny, readCourseFile } from "./course-file.js";
import { DEFAULT, type Exported, exportsOf, outline, type TopLevel } from "./outline.js";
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
  const forgotten = statements
    .flatMap((statement) => (statement.type === "ImportDeclaration" ? [statement.source.value] : []))
    .map((specifier) => specifier.replace(/^\.\/(.+?)(\.[jt]s)?$/, "$1.ts"))
    .filter((name) => !provided.includes(name) && !existsSync(join(course, paths.solutionFolder, name)))
    .find((name) => existsSync(join(course, paths.folder, name)));
  if (forgotten) {
    throw new UserError(
      `${file} imports ${forgotten}, which students would not get. ` +
        `Import it as if it lay beside the solution, and list it under "provided" in ${paths.definition}.`,
    );
  }
}

/** A default export without a name of its own takes that of the part which nothing else in the file answers to. */
function namedExports(statements: TopLevel[], graded: string[]): Exported[] {
  const exported = exportsOf(statements);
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
  const exported = namedExports(statements, graded);
  const absent = graded.find((subject) => !exported.some((one) => one.name === subject && one.parameters));
  if (absent) {
    throw new UserError(
      `${file} has no "export function ${absent}". Add it, or fix the part's id in ${paths.definition}. ` +
        'A part that lies in another file needs its "file", and a part of a script needs "script: true".',
    );
  }
  const exports = exported.map(({ name: key, local, ...rest }): [string, Export] => [key, { ...rest, file: name }]);
  const role = parts.some(({ runsAs }) => runsAs === "tests") ? "tests" : "student";
  const stubbed = exported.filter((one) => graded.includes(one.name)).map(({ local }) => local);
  // Cut first as it stands, so that a mark out of turn is told with its own line.
  const isMarked = hasRegions(source) && cutRegions(source, file) !== source;
  const written =
    courseFileIfAny(course, `${paths.handWritten}/${name}`) ??
    (isMarked ? cutRegions(stubUnmarked(source, statements, stubbed), file) : undefined);
  if (written !== undefined) return { starter: { role, text: written, hasWorkingCode: true }, exports };
  const cut = cutStarter(source, statements, stubbed);
  if (role === "tests")
    return { starter: { role, text: `${cut.trimEnd()}\n\n// TODO: write your tests here.\n` }, exports: [] };
  return {
    starter: { role, text: parts.some(({ runsAs }) => runsAs) ? cutScript(source, statements, stubbed) : cut },
    exports,
  };
}
