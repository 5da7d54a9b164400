import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { type AssignmentDefinition, approachesOf } from "../api/definition.js";
import * as api from "../api/index.js";
import { collectSubmission } from "../intake/collect.js";
import { folderStore } from "../intake/folder-store.js";
import { type Assignment, type AssignmentFile, providedFiles } from "../model/assignment.js";
import { pathsOf } from "../model/course-paths.js";
import { ENDINGS, endingOf, isJavaScript, languageOf, withoutEnding } from "../model/language.js";
import { sumOfPoints } from "../model/result.js";
import { kitManifest } from "../support/kit.js";
import { listed } from "../support/text.js";
import { UserError } from "../support/user-error.js";
import { bundleFactory } from "./bundle.js";
import { compileBundle, isPublicSpec, specFilesOf } from "./compile.js";
import { readCourseFile } from "./course-file.js";
import { courseOf } from "./find-course.js";
import type { PartKinds } from "./part-kind.js";
import { checkedDefinition } from "./schema.js";
import { readStudentFile } from "./student-file.js";

export interface LoadOptions {
  /** The folder from which to look for a course. The working directory, unless given. */
  from?: string;
  /** Leaves the hidden specs out. */
  publicOnly?: boolean;
}

/** As the teacher wrote it. It has been checked if the assignment has been loaded. */
export function definitionIn({ code, id }: Pick<Assignment, "code" | "id">): AssignmentDefinition {
  const file = pathsOf(id).definition;
  const require = (specifier: string): unknown =>
    specifier === "gradekit" ? api : createRequire(import.meta.url)(specifier);
  try {
    return bundleFactory(code)(require).definition();
  } catch (error) {
    const [cause] = `${(error as Error).message}`.split("\n");
    throw new UserError(
      `${file} throws when it is read: ${cause}. Fix that; a definition may not import the solution.`,
    );
  }
}

function givenFiles(course: string, id: string, definition: AssignmentDefinition, own: string[]): Assignment["files"] {
  const paths = pathsOf(id);
  // An import finds a provided file by its name alone, whatever the folder and the ending.
  const isOwn = (path: string): boolean => own.map(withoutEnding).includes(withoutEnding(basename(path)));
  const taken = definition.provided?.find((path) => isOwn(path) || path === "assignment.ts");
  if (taken) throw new UserError(`${paths.definition}: ${taken} cannot be provided. Give that file another name.`);
  const given = (["provided", "data"] as const).flatMap((role) =>
    (definition[role] ?? []).map((name): [string, AssignmentFile] => {
      const remedy = `Add it, or take it out of "${role}" in ${paths.definition}.`;
      return [name, { role, text: readCourseFile(course, `${paths.folder}/${name}`, remedy) }];
    }),
  );
  return Object.fromEntries(given);
}

/** A starter that no part asks for would be left out of the handout without a word. */
function requireStartersUsed(course: string, id: string, own: string[]): void {
  const { handWritten } = pathsOf(id);
  const found = existsSync(join(course, handWritten)) ? readdirSync(join(course, handWritten)) : [];
  const stray = found.find((name) => endingOf(name) && !name.startsWith(".") && !own.includes(name));
  if (stray) throw new UserError(`${handWritten}/${stray} is the starter of no file. Students write ${listed(own)}.`);
}

/** The file that is named after the assignment. Where there is none and no part needs one, that of the first part. */
function mainFileOf(course: string, id: string, { parts }: AssignmentDefinition): string {
  const names = ENDINGS.map((ending) => id + ending);
  const found = names.find((name) => existsSync(join(course, pathsOf(id, name).solution)));
  return found ?? (parts.every(({ file }) => file) ? (parts[0].file as string) : names[0]);
}

function requireOneLanguage(id: string, { parts }: AssignmentDefinition, [mainFile, ...others]: string[]): void {
  const start = `${pathsOf(id).definition}: ${mainFile} is ${languageOf(mainFile)}`;
  const other = others.find((name) => languageOf(name) !== languageOf(mainFile));
  if (other) throw new UserError(`${start}, and ${other} is not. Let students write all their files in one language.`);
  if (isJavaScript(mainFile) && parts.flatMap(approachesOf).some(({ noAny, noTypeErrors }) => noAny || noTypeErrors))
    throw new UserError(`${start}, which has no types to mark. Take out noAny and noTypeErrors.`);
}

/** Reads an assignment from its course. Whatever is wrong with it is a `UserError` that names the file. */
export async function readAssignment(id: string, kinds: PartKinds, options: LoadOptions = {}): Promise<Assignment> {
  const course = courseOf(id, options.from ?? process.cwd());
  const paths = pathsOf(id);
  const specFiles = specFilesOf(course, id).filter((file) => !options.publicOnly || isPublicSpec(file));
  const { code, inputs, requireImportsAmong } = await compileBundle(course, id, specFiles);
  const definition = checkedDefinition(definitionIn({ code, id }), paths.definition, Object.values(kinds));
  const mainFile = mainFileOf(course, id, definition);
  const parts = Object.entries(kinds).flatMap(([kind, { partsIn }]) =>
    partsIn(definition, mainFile).map((part) => ({ ...part, kind })),
  );
  const own = [...new Set([mainFile, ...parts.map(({ file }) => file)])];
  requireOneLanguage(id, definition, own);
  requireImportsAmong(own);
  requireStartersUsed(course, id, own);
  const given = givenFiles(course, id, definition, own);
  const provided = providedFiles({ mainFile, files: given });
  const written = own.map((name) => {
    const inFile = parts.filter(({ file }) => file === name);
    return readStudentFile({ course, id }, name, inFile, Object.keys(provided));
  });
  const files = { ...Object.fromEntries(own.map((name, at) => [name, written[at].starter])), ...given };
  const solution = await collectSubmission(mainFile, folderStore(join(course, paths.solutionFolder)), {
    mainFile,
    files,
  });
  const sourceFiles = [
    ...inputs,
    ...Object.keys(given).map((name) => `${paths.folder}/${name}`),
    ...Object.keys(solution.files).map((name) => `${paths.solutionFolder}/${name}`),
  ];
  const assignment: Assignment = {
    id,
    title: definition.title,
    maxScore: sumOfPoints(parts.map((part) => part.points)),
    parts,
    graded: [...new Set(parts.filter(({ runsAs }) => !runsAs).map(({ subject }) => subject))],
    exports: Object.fromEntries(written.flatMap(({ exports }) => exports)),
    hiddenChecksTry: definition.hiddenChecksTry,
    program: definition.program,
    mainFile,
    files,
    solution,
    version: "",
    course,
    sourceFiles: [...new Set(sourceFiles)].sort(),
    code,
  };
  const used = Object.entries(kinds).filter(([name]) => parts.some(({ kind }) => kind === name));
  const withheld = Object.fromEntries(used.map(([name, kind]) => [name, kind.withhold?.(assignment)]));
  // A starter that is cut to stubs decides no mark. What an assignment does not use must not change its version.
  const more = [
    ...Object.entries(files).filter(([, file]) => file.role === "data" || file.hasWorkingCode),
    ...Object.values(withheld).filter(Boolean),
  ];
  const decisive = JSON.stringify([kitManifest().version, code, provided, solution, ...more]);
  return { ...assignment, withheld, version: createHash("sha256").update(decisive).digest("hex").slice(0, 16) };
}
