import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Assignment } from "../model/assignment.js";
import { decodeSource } from "../support/decode.js";
import { KIT_ROOT } from "../support/kit.js";
import { asJson } from "../support/text.js";
import { UserError } from "../support/user-error.js";
import { layoutOf } from "./course.js";
import { declaredBy, outline } from "./outline.js";
import { cutStarter } from "./starter.js";

/** What `starter/<id>/` should hold, by path in the course. `npm test` there grades the file with every check. */
export function starterFiles({ id, course, starter, program }: Assignment): Record<string, string> {
  const command = resolve(course) === resolve(KIT_ROOT) ? "node ../../bin/gradekit.js" : "gradekit";
  const scripts = { test: `${command} grade ${id} .`, ...(program && { start: `${command} play ${id} .` }) };
  return {
    [layoutOf(id).starter]: starter,
    [`starter/${id}/package.json`]: asJson({ name: `${id}-starter`, private: true, type: "module", scripts }),
  };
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

export function writeStarter(assignment: Assignment, force: boolean): void {
  const file = layoutOf(assignment.id).starter;
  const path = join(assignment.course, file);
  if (!force && existsSync(path) && !isUntouched(decodeSource(readFileSync(path)), file, assignment.starter)) {
    throw new UserError(`${file} holds someone's work. Move it elsewhere, or add --force to replace it.`);
  }
  mkdirSync(dirname(path), { recursive: true });
  for (const [name, content] of Object.entries(starterFiles(assignment)))
    writeFileSync(join(assignment.course, name), content);
}
