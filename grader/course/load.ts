import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { AssignmentDefinition } from "../api/definition.js";
import * as api from "../api/index.js";
import { collectSubmission, folderStore } from "../intake/collect.js";
import { type Assignment, type AssignmentFile, providedFiles } from "../model/assignment.js";
import { sumOfPoints } from "../model/result.js";
import { decodeSource } from "../support/decode.js";
import { kitManifest } from "../support/kit.js";
import { UserError } from "../support/user-error.js";
import { bundleFactory } from "./bundle.js";
import { compileBundle, isPublicSpec, specFilesOf } from "./compile.js";
import { exportsOf, outline, type TopLevel } from "./outline.js";
import type { PartKinds } from "./part-kind.js";
import { courseOf, pathsOf } from "./paths.js";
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

/** As the teacher wrote it. It has been checked if the assignment has been loaded. */
export function definitionIn({ code, id }: Pick<Assignment, "code" | "id">): AssignmentDefinition {
  const file = pathsOf(id).definition;
  const require = (specifier: string): unknown =>
    specifier === "gradekit" ? api : createRequire(import.meta.url)(specifier);
  try {
    return bundleFactory(code, require)().definition();
  } catch (error) {
    const [cause] = `${(error as Error).message}`.split("\n");
    throw new UserError(
      `${file} throws when it is read: ${cause}. Mend that; a definition may not import the solution.`,
    );
  }
}

function requireSoundProvided(course: string, id: string, provided: string[], solution: TopLevel[]): void {
  const paths = pathsOf(id);
  const taken = provided.find((name) => name === paths.mainFile || name === "assignment.ts");
  if (taken) throw new UserError(`${paths.definition}: ${taken} cannot be provided. Give that file another name.`);
  const forgotten = solution
    .flatMap((statement) => (statement.type === "ImportDeclaration" ? [statement.source.value] : []))
    .map((specifier) => specifier.replace(/^\.\/(.+?)(\.[jt]s)?$/, "$1.ts"))
    .filter((name) => !provided.includes(name) && !existsSync(join(course, paths.solutionFolder, name)))
    .find((name) => existsSync(join(course, paths.folder, name)));
  if (forgotten) {
    throw new UserError(
      `${paths.solution} imports ${forgotten}, which students would not get. ` +
        `Import it as if it lay beside the solution, and list it under "provided" in ${paths.definition}.`,
    );
  }
}

/** Reads an assignment from its course. Whatever is wrong with it is a `UserError` that names the file. */
export async function readAssignment(id: string, kinds: PartKinds, options: LoadOptions = {}): Promise<Assignment> {
  const course = courseOf(id, options.from ?? process.cwd());
  const paths = pathsOf(id);
  const specFiles = specFilesOf(course, id).filter((file) => !options.publicOnly || isPublicSpec(file));
  const { code, inputs } = await compileBundle(course, id, specFiles);
  const definition = checkedDefinition(definitionIn({ code, id }), paths.definition, Object.values(kinds));
  const { title, hiddenChecksTry, program } = definition;
  const given = (["provided", "data"] as const).flatMap((role) =>
    (definition[role] ?? []).map((name): [string, AssignmentFile] => {
      const remedy = `Add it, or take it out of "${role}" in ${paths.definition}.`;
      return [name, { role, text: readCourseFile(course, `${paths.folder}/${name}`, remedy) }];
    }),
  );
  const { mainFile } = paths;
  const provided = providedFiles({ mainFile, files: Object.fromEntries(given) });
  const source = readCourseFile(course, paths.solution, "Write the solution there.");
  const solution = await collectSubmission(mainFile, folderStore(join(course, paths.solutionFolder)), provided);
  const statements = outline(source, paths.solution);
  requireSoundProvided(course, id, Object.keys(provided), statements);
  const exports = exportsOf(statements);
  const parts = Object.entries(kinds).flatMap(([kind, { partsIn }]) =>
    partsIn(definition).map((part) => ({ ...part, kind })),
  );
  const graded = [...new Set(parts.map(({ subject }) => subject))];
  const absent = graded.find((name) => !exports[name]?.parameters);
  if (absent) {
    throw new UserError(
      `${paths.solution} has no "export function ${absent}". Add it, or mend the part's id in ${paths.definition}.`,
    );
  }

  const sourceFiles = [
    ...inputs,
    ...given.map(([name]) => `${paths.folder}/${name}`),
    ...Object.keys(solution.files).map((name) => `${paths.solutionFolder}/${name}`),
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
