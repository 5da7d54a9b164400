import { z } from "zod";
import { UserError } from "../support/user-error.js";
import { courseFileIfAny } from "./course-file.js";

/** The entries of a JSON file that holds a list. A file that is missing or empty has none. */
export function readList<Entry>(course: string, file: string, entry: z.ZodType<Entry>): Entry[] {
  const text = courseFileIfAny(course, file) ?? "";
  let value: unknown;
  try {
    value = JSON.parse(text.trim() || "[]");
  } catch (error) {
    throw new UserError(`${file} is not JSON: ${(error as Error).message}. It holds a list: [ { ... }, { ... } ].`);
  }
  const checked = z.array(entry, "use a list of entries, in [ and ]").safeParse(value);
  if (checked.success) return checked.data;
  const faults = checked.error.issues.map(({ path: [index, field], message }) =>
    index === undefined ? message : `entry ${Number(index) + 1}${field ? `, "${String(field)}"` : ""}: ${message}`,
  );
  throw new UserError(`${file} needs fixing: ${faults.join("; ")}.`);
}
