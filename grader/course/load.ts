import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { type AssignmentDefinition, REQUIRED_HELPERS } from "../api/definition.js";
import * as api from "../api/index.js";
import { collectSubmission } from "../intake/collect.js";
import { folderStore } from "../intake/folder-store.js";
import type { Assignment } from "../model/assignment.js";
import { type AssignmentFile, providedFiles } from "../model/assignment.js";
import { sumOfPoints } from "../model/result.js";
import { decodeSource } from "../support/decode.js";
import { kitManifest } from "../support/kit.js";
import { UserError } from "../support/user-error.js";
import { bundleFactory } from "./bundle.js";
import { compileBundle, isPublicSpec, specFilesOf } from "./compile.js";
import { courseOf, layoutOf } from "./course.js";
import { exportsOf, outline, type TopLevel } from "./outline.js";
import { checkedDefinition } from "./schema.js";
import { cutStarter } from "./starter.js";

export interface LoadOptions {
  /** The folder from which to look for a course. The working directory, unless given. */
  from?: string;
  /** Leaves the hidden specs out. */
  publicOnly?: boolean;
}

export function courseFileIfAny(course: string, file: string): string | undefined {
  return existsSync(join(course, file)) ? decodeSource(readFileSync(join(course, file))) : undefined;
}

export function readCourseFile(course: string, file: string, remedy: string): string {
  const text = courseFileIfAny(course, file);
  if (text === undefined) throw new UserError(`${file} is missing. ${remedy}`);
  return text;
}

export function definitionIn(code: string, id: string): AssignmentDefinition {
  const file = layoutOf(id).definition;
  const require = (specifier: string): unknown =>
    specifier === "gradekit" ? api : createRequire(import.meta.url)(specifier);
  let definition: unknown;
  try {
    definition = bundleFactory(code, require)().definition();
  } catch (error) {
    const [cause] = `${(error as Error).message}`.split("\n");
    throw new UserError(
      `${file} throws when it is read: ${cause}. Mend that; a definition may not import the solution.`,
    );
  }
  return checkedDefinition(definition, file);
}

function requireSoundProvided(course: string, id: string, provided: string[], solution: TopLevel[]): void {
  const layout = layoutOf(id);
  const taken = provided.find((name) => name === layout.mainFile || name === "assignment.ts");
  if (taken) throw new UserError(`${layout.definition}: ${taken} cannot be provided. Give that file another name.`);
  const forgotten = solution
    .flatMap((statement) => (statement.type === "ImportDeclaration" ? [statement.source.value] : []))
    .map((specifier) => specifier.replace(/^\.\/(.+?)(\.[jt]s)?$/, "$1.ts"))
    .filter((name) => !provided.includes(name) && !existsSync(join(course, layout.solutionFolder, name)))
    .find((name) => existsSync(join(course, layout.folder, name)));
  if (forgotten) {
    throw new UserError(
      `${layout.solution} imports ${forgotten}, which students would not get. ` +
        `Import it as if it lay beside the solution, and list it under "provided" in ${layout.definition}.`,
    );
  }
}

/** Reads an assignment from its course. Whatever is wrong with it is a `UserError` that names the file. */
export async function loadAssignment(id: string, options: LoadOptions = {}): Promise<Assignment> {
  const course = courseOf(id, options.from ?? process.cwd());
  const layout = layoutOf(id);
  const specFiles = specFilesOf(course, id).filter((file) => !options.publicOnly || isPublicSpec(file));
  const { code, inputs } = await compileBundle(course, id, specFiles);
  const definition = definitionIn(code, id);
  const { title, hiddenChecksTry, program, requiredHelpers } = definition;
  const given = (["provided", "data"] as const).flatMap((role) =>
    (definition[role] ?? []).map((name): [string, AssignmentFile] => {
      const remedy = `Add it, or take it out of "${role}" in ${layout.definition}.`;
      return [name, { role, text: readCourseFile(course, `${layout.folder}/${name}`, remedy) }];
    }),
  );
  const { mainFile } = layout;
  const provided = providedFiles({ mainFile, files: Object.fromEntries(given) });
  const source = readCourseFile(course, layout.solution, "Write the solution there.");
  const solution = await collectSubmission(mainFile, folderStore(join(course, layout.solutionFolder)), provided);
  const statements = outline(source, layout.solution);
  requireSoundProvided(course, id, Object.keys(provided), statements);
  const exports = exportsOf(statements);
  const graded = definition.parts.map((part) => part.id);
  const absent = graded.find((name) => !exports[name]?.parameters);
  if (absent) {
    throw new UserError(
      `${layout.solution} has no "export function ${absent}". Add it, or mend the part's id in ${layout.definition}.`,
    );
  }

  const parts = definition.parts.map((part) => ({ id: part.id, points: part.points }));
  if (requiredHelpers) parts.push({ id: REQUIRED_HELPERS, points: requiredHelpers.points });
  const sourceFiles = [
    ...inputs,
    ...given.map(([name]) => `${layout.folder}/${name}`),
    ...Object.keys(solution.files).map((name) => `${layout.solutionFolder}/${name}`),
  ];
  const decisive = JSON.stringify([kitManifest().version, code, provided, solution]);
  return {
    id,
    title,
    maxScore: sumOfPoints(parts.map((part) => part.points)),
    parts,
    graded,
    exports,
    hiddenChecksTry,
    program,
    mainFile,
    files: {
      [mainFile]: { role: "student", text: cutStarter(source, statements, graded) },
      ...Object.fromEntries(given),
    },
    solution,
    version: createHash("sha256").update(decisive).digest("hex").slice(0, 16),
    course,
    sourceFiles: [...new Set(sourceFiles)].sort(),
    code,
  };
}
