import { existsSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathsOf } from "../model/course-paths.js";
import { withoutEnding } from "../model/language.js";
import { KIT_ROOT } from "../support/kit.js";
import { likelyMeaning } from "../support/spelling.js";
import { listed } from "../support/text.js";
import { UserError } from "../support/user-error.js";

export function assignmentsIn(course: string): string[] {
  const folder = join(course, "assignments");
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  const ids = entries.filter((entry) => !entry.isFile()).map(({ name }) => name);
  return ids.filter((id) => existsSync(join(course, pathsOf(id).definition))).sort();
}

/** The nearest folder, from this one upwards, that holds assignments. */
export function courseAround(folder: string): string | undefined {
  const here = resolve(folder);
  if (assignmentsIn(here).length > 0) return here;
  return dirname(here) === here ? undefined : courseAround(dirname(here));
}

/** A course's own assignment comes before a built-in one of the same id. */
export function courseOf(id: string, from: string): string {
  const courses = [courseAround(from) ?? [], resolve(KIT_ROOT)].flat();
  const course = courses.find((candidate) => assignmentsIn(candidate).includes(id));
  if (course) return course;
  const known = [...new Set(courses.flatMap(assignmentsIn))];
  const meant = likelyMeaning(withoutEnding(id), known) ?? known.find((other) => id.length > 2 && other.includes(id));
  throw new UserError(
    `There is no assignment "${id}"; there are ${listed(known)}.${meant ? ` Did you mean ${meant}?` : ""}`,
  );
}
