import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Assignment, starterOf } from "../model/assignment.js";
import { KIT_ROOT } from "../support/kit.js";
import { asJson } from "../support/text.js";
import { UserError } from "../support/user-error.js";
import { courseFileIfAny } from "./load.js";
import { declaredBy, outline } from "./outline.js";
import { pathsOf } from "./paths.js";
import { cutStarter } from "./starter.js";

/** What `starter/<id>/` should hold, by path in the course. `npm test` there grades the file with every check. */
export function starterFiles(assignment: Assignment): Record<string, string> {
  const { id, course, program } = assignment;
  const command = resolve(course) === resolve(KIT_ROOT) ? "node ../../bin/gradekit.js" : "gradekit";
  const scripts = { test: `${command} grade ${id} .`, ...(program && { start: `${command} play ${id} .` }) };
  const manifest = asJson({ name: `${id}-starter`, private: true, type: "module", scripts });
  const files = Object.entries({ ...starterOf(assignment).files, "package.json": manifest });
  return Object.fromEntries(files.map(([name, text]) => [`${pathsOf(id).starterFolder}/${name}`, text]));
}

/** Whichever version of the solution it came from, each of its functions is a stub or is in the new starter too. */
function isUntouched(source: string, file: string, starter: string): boolean {
  try {
    const statements = outline(source, file);
    const going = statements.filter(
      ({ start, end }) => !starter.includes(source.slice(start as number, end as number)),
    );
    const names = going.flatMap(declaredBy).map(({ name }) => name);
    return cutStarter(source, statements, names) === source;
  } catch {
    return false;
  }
}

/** Returns the paths of the files that a student fills in. */
export function writeStarter(assignment: Assignment, force: boolean): string[] {
  const toFillIn = Object.entries(starterOf(assignment).files).map(([name, starter]) => {
    const file = `${pathsOf(assignment.id).starterFolder}/${name}`;
    const present = courseFileIfAny(assignment.course, file);
    if (force || present === undefined || isUntouched(present, file, starter)) return file;
    throw new UserError(`${file} holds someone's work. Move it elsewhere, or add --force to replace it.`);
  });
  for (const [file, content] of Object.entries(starterFiles(assignment))) {
    mkdirSync(dirname(join(assignment.course, file)), { recursive: true });
    writeFileSync(join(assignment.course, file), content);
  }
  return toFillIn;
}
