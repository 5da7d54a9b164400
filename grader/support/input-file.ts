import { readdirSync, readFileSync, statSync } from "node:fs";
import { oneLine } from "./text.js";
import { UserError } from "./user-error.js";

/** `what` says what the file should be: "overrides file". `why` is a clause with its full stop. */
export function unusableFile(path: string, what: string, why: string): UserError {
  return new UserError(oneLine(`Cannot use the ${what} ${path}: ${why}`));
}

/** Reads a file that the teacher named. */
export function readInputFile(path: string, what: string, mostMegabytes: number): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw unusableFile(path, what, "it is not a file.");
    if (stats.size > mostMegabytes * 2 ** 20) {
      throw unusableFile(path, what, `it is over the limit of ${mostMegabytes} MB.`);
    }
    return readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw unusableFile(path, what, code === "ENOENT" ? "there is no such file." : `it could not be read (${code}).`);
  }
}

/** Empty for a folder that cannot be listed. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
