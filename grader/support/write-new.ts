import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { remove } from "./remove.js";
import { UserError } from "./user-error.js";

export type Files = ReadonlyMap<string, string | Uint8Array>;

/** Writes files that do not exist yet. If one cannot be written, what was made for the others is taken back. */
export function writeNewFiles(folder: string, files: Files): void {
  const made: string[] = [];
  try {
    for (const [name, content] of files) {
      const path = join(folder, name);
      const firstNewFolder = mkdirSync(dirname(path), { recursive: true });
      if (firstNewFolder) made.push(firstNewFolder);
      writeFileSync(path, "", { flag: "wx" });
      made.push(path);
      writeFileSync(path, content);
    }
  } catch (error) {
    for (const path of made) remove(path);
    const { code, path = folder } = error as NodeJS.ErrnoException;
    throw new UserError(
      `${path} cannot be written (${code}), so nothing was. Check that there is space, and that you may write there.`,
    );
  }
}
