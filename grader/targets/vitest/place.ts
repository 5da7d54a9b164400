import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { pathsOf } from "../../model/course-paths.js";
import { ENDINGS, endingOf } from "../../model/language.js";
import { ownFileFor } from "../../model/submission.js";
import { withForwardSlashes } from "../../support/slashes.js";

/** Where a file such as `solution/<id>/lib/name.ts` lies in its course. */
export interface Place {
  course: string;
  top: string;
  id: string;
  /** Below the assignment's folder. */
  path: string;
}

/** Nothing for a file that belongs to no assignment. */
export function placeOf(file: string): Place | undefined {
  const names = withForwardSlashes(file).split("/");
  const places = names.map((top, at) => ({
    course: names.slice(0, at).join("/"),
    top,
    id: names[at + 1],
    path: names.slice(at + 2).join("/"),
  }));
  return places.findLast(
    ({ course, top, id, path }) =>
      /^(assignments|solution|starter|tests)$/.test(top) && path && existsSync(join(course, pathsOf(id).definition)),
  );
}

/** What an import in the solution or in a provided file means. They are written as if they lay in one folder. */
export function importedFrom(importer: string, specifier: string): { file: string; isProvided: boolean } | undefined {
  const place = placeOf(importer);
  if (!place || place.top === "tests") return undefined;
  const { course, id, path } = place;
  const data = `${course}/assignments/${id}/${basename(specifier)}`;
  if (/^\..*\.json$/.test(specifier) && existsSync(data)) return { file: data, isProvided: false };
  for (const top of ["assignments", "solution"]) {
    const folder = `${course}/${top}/${id}`;
    const found = ownFileFor(specifier, path, (name) => existsSync(join(folder, name)));
    if (found) return { file: `${folder}/${found}`, isProvided: top === "assignments" && place.top !== top };
  }
  return undefined;
}

/** The file of the solution, or the provided file, that a spec imports. */
export function courseFileFor(specifier: string, importer: string): string | undefined {
  const path = resolve(dirname(importer), specifier);
  const names = specifier.startsWith(".") ? ["", ...ENDINGS].map((ending) => path + ending) : [];
  const file = names.find((name) => endingOf(name) && existsSync(name));
  return file && /^(solution|assignments)$/.test(`${placeOf(file)?.top}`) ? file : undefined;
}
