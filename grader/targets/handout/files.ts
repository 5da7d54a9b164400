import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { readCourseFile } from "../../course/course-file.js";
import { pathsOf } from "../../course/paths.js";
import { filesWithWork, handWrittenAdvice } from "../../course/starter-folder.js";
import { loadAssignment } from "../../engine/load-assignment.js";
import { gradeAll } from "../../engine/pool/grade-all.js";
import { type Assignment, filesWithRole } from "../../model/assignment.js";
import type { Submission } from "../../model/submission.js";
import { builtFile, KIT_ROOT } from "../../support/kit.js";
import { asJson, listed } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import { type Files, writeNewFiles } from "../../support/write-new.js";
import { runtimeFiles } from "../runtime.js";
import { projectFiles, RUNTIME_FOLDER } from "./project.js";
import { renderReadme } from "./readme.js";

export interface HandoutOptions {
  from?: string;
  /** Adds the hidden specs, for self-study. */
  allChecks?: boolean;
}

const ENTRIES = [
  "targets/handout/student/main.js",
  "targets/handout/student/typescript-hooks.js",
  "api/console/scanner.js",
];
const SCANNER = { types: "./dist/api/console/scanner.d.ts", default: "./dist/api/console/scanner.js" };

/** A handout runs a student's tests without vitest. The packages that have its types are there for the checks anyway. */
const VITEST_TYPES = `declare module "vitest" {
  export { afterAll, afterEach, beforeAll, beforeEach, describe, it, onTestFinished, suite, test } from "@vitest/runner";
  export { assert } from "chai";
  export const expect: import("@vitest/expect").ExpectStatic & {
    soft: import("@vitest/expect").ExpectStatic;
    assertions(count: number): void;
    hasAssertions(): void;
    unreachable(message?: string): never;
  };
  export const expectTypeOf: (value?: unknown) => any;
  export const vi: typeof import("@vitest/spy");
}
`;

/** Field by field, so that nothing added to an assignment later can reach students by accident. */
function forStudents(assignment: Assignment): Omit<Assignment, "code"> {
  const { id, title, maxScore, parts, graded, exports, hiddenChecksTry, program, mainFile, files, version } =
    assignment;
  const asked = { id, title, maxScore, parts, graded, exports, hiddenChecksTry, program, mainFile, files, version };
  return { ...asked, solutionSteps: assignment.solutionSteps, course: "", sourceFiles: [] };
}

function loadForHandout(id: string, { from, allChecks }: HandoutOptions): Promise<Assignment> {
  return loadAssignment(id, { from, publicOnly: !allChecks });
}

async function filesOf(assignment: Assignment): Promise<Files> {
  const text = readCourseFile(assignment.course, pathsOf(assignment.id).handout, "Write the assignment's text there.");
  const runtime = await runtimeFiles(ENTRIES, { exports: { "./scanner": SCANNER } });
  const ofRuntime: [string, Uint8Array | string][] = [
    ...runtime,
    ["dist/api/console/scanner.d.ts", readFileSync(builtFile("api/console/scanner.d.ts"))],
    ["assignment.json", asJson(forStudents(assignment))],
    ["checks.cjs", assignment.code],
  ];
  if (assignment.parts.some(({ runsAs }) => runsAs === "tests")) ofRuntime.push(["vitest.d.ts", VITEST_TYPES]);
  return new Map([
    ["README.md", renderReadme(text, assignment)],
    ...Object.entries(filesWithRole(assignment, "student", "tests", "provided", "data")),
    ...projectFiles(assignment),
    [".github/workflows/feedback.yml", readFileSync(join(KIT_ROOT, "templates/workflows/handout.yml"))],
    ...ofRuntime.map(([path, content]): [string, Uint8Array | string] => [`${RUNTIME_FOLDER}/${path}`, content]),
  ]);
}

/** Every file of the student's repository, by its path there. */
export async function handoutFiles(id: string, options: HandoutOptions = {}): Promise<Files> {
  return filesOf(await loadForHandout(id, options));
}

/** An empty clone, or a folder that Finder or Explorer has looked at, holds nobody's work. */
const NOT_WORK = /^(\.git|\.DS_Store|Thumbs\.db|desktop\.ini)$/;

function requireEmpty(folder: string): void {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) throw new UserError(`${folder} is a file. Name a new or empty folder with --out.`);
  const held = stats ? readdirSync(folder).filter((name) => !NOT_WORK.test(name)) : [];
  if (held.length === 0) return;
  const examples = listed(held.length > 3 ? [...held.slice(0, 3), "more"] : held);
  throw new UserError(
    `${folder} already holds ${examples}, which may be someone's work. Name a new or empty folder with --out.`,
  );
}

/** Gives a warning for each file in the course's starter folder that the handout does not follow. */
export async function writeHandout(id: string, folder: string, options: HandoutOptions): Promise<string[]> {
  if (folder === "") throw new UserError("--out is empty. Name a new or empty folder.");
  requireEmpty(folder);
  const assignment = await loadForHandout(id, options);
  // A handout has no solution to try its checks on, so a faulty check would be put down to the student.
  const [{ steps }] = await gradeAll(assignment, [assignment.solution as Submission], {
    skipTypes: true,
    findSteps: true,
  });
  writeNewFiles(folder, await filesOf({ ...assignment, solutionSteps: steps }));
  return filesWithWork(assignment).map(
    (file) => `What is written in ${file} is not in the handout. ${handWrittenAdvice(id)}`,
  );
}
