import { readFileSync, statSync } from "node:fs";
import { UserError } from "../support/user-error.js";

/** Reads a file that the teacher named. `what` says what it should be: "overrides file". */
export function readInputFile(path: string, what: string, mostMegabytes: number): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new UserError(`${path} is not a file, so it cannot be the ${what}.`);
    if (stats.size > mostMegabytes * 2 ** 20) {
      throw new UserError(`${path} is too large: the ${what} may have ${mostMegabytes} MB.`);
    }
    return readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new UserError(`Cannot read the ${what} ${path}: ${code === "ENOENT" ? "there is no such file" : code}.`);
  }
}
