import { lstatSync, readdirSync, rmdirSync, unlinkSync } from "node:fs";
import { join } from "node:path";

/**
 * Removes a file or a whole folder, if it is there. Node's own `rmSync` fails on paths with letters outside ASCII, on
 * Windows, from Node 23 to 24.13.0, and its `rm` cannot be waited for while the process exits.
 */
export function remove(path: string): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) {
    for (const name of readdirSync(path)) remove(join(path, name));
    rmdirSync(path);
  } else if (stats) unlinkSync(path);
}
