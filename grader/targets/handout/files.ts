import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { readCourseFile } from "../../course/course-file.js";
import { filesWithWork, handWrittenAdvice } from "../../course/starter-folder.js";
import { loadAssignment } from "../../engine/load-assignment.js";
import { gradeAll } from "../../engine/pool/grade-all.js";
import { type Assignment, filesWithRole } from "../../model/assignment.js";
import { pathsOf } from "../../model/course-paths.js";
import type { Submission } from "../../model/submission.js";
import { KIT_ROOT } from "../../support/kit.js";
import { asJson, listed } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import { type Files, writeNewFiles } from "../../support/write-new.js";
import { projectFiles, RUNTIME_FOLDER } from "./project.js";
import { renderReadme } from "./readme.js";
import { runtimeFiles } from "./runtime-files.js";
import { recordOf } from "./update/record.js";

export interface HandoutOptions {
  from?: string;
  /** Adds the hidden specs, for self-study. */
  allChecks?: boolean;
}

/** Field by field, so that nothing added to an assignment later can reach students by accident. */
export function forStudents(assignment: Assignment): Omit<Assignment, "code"> {
  const { id, title, maxScore, parts, graded, exports, hiddenChecksTry, program, mainFile, files, version } =
    assignment;
  const asked = { id, title, maxScore, parts, graded, exports, hiddenChecksTry, program, mainFile, files, version };
  return {
    ...asked,
    solutionSteps: assignment.solutionSteps,
    forgetting: assignment.forgetting,
    course: "",
    sourceFiles: [],
  };
}

export function loadForHandout(id: string, { from, allChecks }: HandoutOptions): Promise<Assignment> {
  return loadAssignment(id, { from, publicOnly: !allChecks });
}

/** The checks and what runs them, by the names that the files have in their one folder. */
export function runtimeOf(assignment: Assignment, program: "handout" | "classroom50", more: object = {}): Files {
  return new Map([
    ...runtimeFiles(program),
    ["checks.cjs", assignment.code],
    ["assignment.json", asJson({ ...forStudents(assignment), ...more })],
  ]);
}

export function taskTextOf({ course, id }: Assignment): string {
  return readCourseFile(course, pathsOf(id).handout, "Write the assignment's text there.");
}

/** `notOurs` are paths where the student has a file of their own. */
export function filesOf(assignment: Assignment, notOurs: string[] = []): Files {
  const given = new Map([
    ["README.md", renderReadme(taskTextOf(assignment), assignment)],
    ...Object.entries(filesWithRole(assignment, "provided", "data")),
    ...projectFiles(assignment),
    [".github/workflows/feedback.yml", readFileSync(join(KIT_ROOT, "templates/workflows/handout.yml"), "utf8")],
  ]);
  const mayBeChanged = [...given].filter(([path]) => !notOurs.includes(path) && !path.startsWith(`${RUNTIME_FOLDER}/`));
  const runtime = runtimeOf(assignment, "handout", { written: recordOf(new Map(mayBeChanged)) });
  return new Map([
    ...given,
    ...Object.entries(filesWithRole(assignment, "student", "tests")),
    ...[...runtime].map(([name, content]) => [`${RUNTIME_FOLDER}/${name}`, content] as const),
  ]);
}

/** Every file of the student's repository, by its path there. */
export async function handoutFiles(id: string, options: HandoutOptions = {}): Promise<Files> {
  return filesOf(await loadForHandout(id, options));
}

/** An empty clone, or a folder that Finder or Explorer has looked at, holds nobody's work. */
const NOT_WORK = /^(\.git|\.DS_Store|Thumbs\.db|desktop\.ini)$/;

export function requireEmpty(folder: string): void {
  if (folder === "") throw new UserError("--out is empty. Name a new or empty folder.");
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) throw new UserError(`${folder} is a file. Name a new or empty folder with --out.`);
  const held = stats ? readdirSync(folder).filter((name) => !NOT_WORK.test(name)) : [];
  if (held.length === 0) return;
  const examples = listed(held.length > 3 ? [...held.slice(0, 3), "more"] : held);
  throw new UserError(
    `${folder} already holds ${examples}, which may be someone's work. Name a new or empty folder with --out.`,
  );
}

/** The assignment as students get it, once the solution has passed its checks. */
export async function loadAndProve(id: string, options: HandoutOptions): Promise<Assignment> {
  const assignment = await loadForHandout(id, options);
  // A handout has no solution to try its checks on, so a faulty check would be put down to the student.
  const [{ steps, forgetting }] = await gradeAll(assignment, [assignment.solution as Submission], {
    skipTypes: true,
    findSteps: true,
  });
  return { ...assignment, solutionSteps: steps, forgetting };
}

/** One for each file in the course's starter folder that what students get does not follow. */
export function starterWarnings(assignment: Assignment, what: "handout" | "page"): string[] {
  return filesWithWork(assignment).map(
    (file) => `What is written in ${file} is not in the ${what}. ${handWrittenAdvice(assignment.id)}`,
  );
}

/** Gives any warnings. */
export async function writeHandout(id: string, folder: string, options: HandoutOptions): Promise<string[]> {
  requireEmpty(folder);
  const assignment = await loadAndProve(id, options);
  writeNewFiles(folder, filesOf(assignment));
  return starterWarnings(assignment, "handout");
}
