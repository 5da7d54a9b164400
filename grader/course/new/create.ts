import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { KIT_ROOT } from "../../support/kit.js";
import { withForwardSlashes } from "../../support/slashes.js";
import { listed } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import { type Files, writeNewFiles } from "../../support/write-new.js";
import { assignmentsIn, courseAround } from "../find-course.js";
import { readAssignment } from "../load.js";
import type { PartKinds } from "../part-kind.js";
import { writeStarter } from "../starter-folder.js";
import { courseFiles } from "./course-files.js";

const TEMPLATE = { course: join(KIT_ROOT, "templates/course"), id: "example" };
const AUTHORED = ["assignments", "solution", "tests"];
/** Names that an assignment's own files have, and those that Windows keeps for devices. */
const RESERVED = /^(assignment|main|scanner|gradekit|con|prn|aux|nul|com\d|lpt\d)$/;

function requireUsable(id: string): void {
  if (RESERVED.test(id)) throw new UserError(`"${id}" is the name of something else already. Choose another id.`);
  if (/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(id) && id.length <= 60) return;
  const suggestion =
    id
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, "-")
      .replace(/^[-\d]+|-$/g, "")
      .slice(0, 40) || "my-assignment";
  throw new UserError(`"${id}" cannot be an id. Use lower-case letters, digits and hyphens, as in ${suggestion}.`);
}

/** Refuses an id that cannot be used, or that the course has already. Gives the course's folder. */
export function requireFree(id: string, from: string): string {
  requireUsable(id);
  const course = courseAround(from) ?? from;
  const taken = [...AUTHORED, "starter"]
    .map((top) => `${top}/${id}`)
    .find((folder) => existsSync(join(course, folder)));
  if (taken) throw new UserError(`${taken} exists already. Choose another id, or move that folder away.`);
  return course;
}

/** Writes an assignment's files and its starter, and starts a course if there is none. Gives the paths, as seen from `from`. */
export async function addToCourse(id: string, own: Files, from: string, kinds: PartKinds): Promise<string[]> {
  const existingCourse = courseAround(from);
  const course = existingCourse ?? from;
  const setup = existingCourse ? [] : courseFiles().filter(([path]) => !existsSync(join(course, path)));
  const files = new Map([...own, ...setup]);
  writeNewFiles(course, files);
  writeStarter(await readAssignment(id, kinds, { from: course }), false);
  return [...files.keys(), `starter/${id}/`].map((path) => relative(from, join(course, path)));
}

export function titleFor(id: string): string {
  return id.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
}

function authoredFiles(course: string, id: string): [string, string][] {
  return AUTHORED.flatMap((top) => {
    const folder = join(course, top, id);
    const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
    const files = paths.filter((path) => statSync(path).isFile()).sort();
    return files.map((path): [string, string] => [
      withForwardSlashes(relative(course, path)),
      readFileSync(path, "utf8"),
    ]);
  });
}

/** Another assignment's files, with its id changed wherever that names a folder or a file. */
function copyOf(original: { course: string; id: string }, id: string): [string, string][] {
  const inPath = new RegExp(`(?<![\\w-])${original.id}(?=/|(\\.test)?\\.[jt]s\\b)`, "g");
  const renamed = (text: string): string => text.replace(inPath, id).replaceAll("Example title", titleFor(id));
  const files = authoredFiles(original.course, original.id);
  if (id !== original.id && files.some(([path]) => path.endsWith(`/${id}.ts`)))
    throw new UserError(`${original.id} has a file ${id}.ts already. Choose another id.`);
  return files.map(([path, content]) => [renamed(path), renamed(content)]);
}

/** Starts an assignment from the template, or from a built-in one: that named, or else that of its id. It replaces nothing. */
export async function createAssignment(
  id: string,
  from: string,
  kinds: PartKinds,
  named?: string,
): Promise<{ written: string[]; builtIn?: string }> {
  requireFree(id, from);
  const builtIns = assignmentsIn(KIT_ROOT);
  const builtIn = named ?? builtIns.find((other) => other === id);
  if (builtIn !== undefined && !builtIns.includes(builtIn))
    throw new UserError(`There is no built-in assignment "${builtIn}"; there are ${listed(builtIns)}.`);
  const files = new Map(copyOf(builtIn ? { course: KIT_ROOT, id: builtIn } : TEMPLATE, id));
  return { written: await addToCourse(id, files, from, kinds), builtIn };
}

/** Whether code in this folder can import gradekit. It may not, when the command was run from a clone elsewhere. */
export function isKitInstalledIn(folder: string): boolean {
  try {
    createRequire(join(folder, "package.json")).resolve("gradekit/package.json");
    return true;
  } catch {
    return false;
  }
}
