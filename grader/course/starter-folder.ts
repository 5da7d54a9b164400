import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Assignment, isCommonJs, programOf, starterOf, studentFiles } from "../model/assignment.js";
import { pathsOf } from "../model/course-paths.js";
import { KIT_ROOT } from "../support/kit.js";
import { asJson } from "../support/text.js";
import { UserError } from "../support/user-error.js";
import { courseFileIfAny } from "./course-file.js";
import { declaredBy, outline } from "./outline.js";
import { cutStarter } from "./starter.js";

/** What `starter/<id>/` should hold, by path in the course. `npm test` there grades the file with every check. */
export function starterFiles(assignment: Assignment): Record<string, string> {
  const { id, course } = assignment;
  const command = resolve(course) === resolve(KIT_ROOT) ? "node ../../bin/gradekit.js" : "gradekit";
  const scripts = {
    test: `${command} grade ${id} .`,
    ...(programOf(assignment) && { start: `${command} play ${id} .` }),
  };
  const type = isCommonJs(assignment) ? "commonjs" : "module";
  const manifest = asJson({ name: `${id}-starter`, private: true, type, scripts });
  const files = Object.entries({ ...starterOf(assignment).files, "package.json": manifest });
  return Object.fromEntries(files.map(([name, text]) => [`${pathsOf(id).starterFolder}/${name}`, text]));
}

/** Whichever version of the solution it came from, each of its functions is a stub or is in the new starter too. */
function isUntouched(source: string, file: string, starter: string, graded: string[]): boolean {
  try {
    const statements = outline(source, file);
    const going = statements.filter(
      ({ start, end }) => !starter.includes(source.slice(start as number, end as number)),
    );
    const names = going
      .flatMap(declaredBy)
      .flatMap(({ name, callable }) => (callable || graded.includes(name) ? name : []));
    return source === starter || cutStarter(source, statements, names) === source;
  } catch {
    return false;
  }
}

/** The files of `starter/<id>/` that hold more than a starter: a student's work, or a starter written in the wrong place. */
export function filesWithWork(assignment: Assignment): string[] {
  return Object.entries(starterOf(assignment).files).flatMap(([name, starter]) => {
    const file = `${pathsOf(assignment.id).starterFolder}/${name}`;
    const present = courseFileIfAny(assignment.course, file);
    return present === undefined || isUntouched(present, file, starter, assignment.graded) ? [] : [file];
  });
}

export function handWrittenAdvice(id: string): string {
  return `A starter that you write by hand belongs in ${pathsOf(id).handWritten}/.`;
}

/** Returns the paths of the files that a student fills in. */
export function writeStarter(assignment: Assignment, force: boolean): string[] {
  const [worked] = force ? [] : filesWithWork(assignment);
  if (worked) {
    const remedy = "Move it elsewhere, or add --force to replace it.";
    throw new UserError(`${worked} holds someone's work. ${remedy} ${handWrittenAdvice(assignment.id)}`);
  }
  for (const [file, content] of Object.entries(starterFiles(assignment))) {
    mkdirSync(dirname(join(assignment.course, file)), { recursive: true });
    writeFileSync(join(assignment.course, file), content);
  }
  return studentFiles(assignment).map((name) => `${pathsOf(assignment.id).starterFolder}/${name}`);
}
