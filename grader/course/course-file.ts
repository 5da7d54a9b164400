import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeSource } from "../support/decode.js";
import { UserError } from "../support/user-error.js";

export function courseFileIfAny(course: string, file: string): string | undefined {
  return existsSync(join(course, file)) ? decodeSource(readFileSync(join(course, file))) : undefined;
}

export function readCourseFile(course: string, file: string, remedy: string): string {
  const text = courseFileIfAny(course, file);
  if (text === undefined) throw new UserError(`${file} is missing. ${remedy}`);
  return text;
}
