import { readFileSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import type { FileStore } from "./collect.js";

/** The ordinary files in a folder. A link that leads out of it, a pipe or a device counts as no file. */
export function folderStore(folder: string): FileStore {
  const inside = join(realpathSync(folder), sep);
  return {
    size(path: string): number | undefined {
      try {
        const real = realpathSync(join(folder, path));
        const stats = statSync(real);
        return real.startsWith(inside) && stats.isFile() ? stats.size : undefined;
      } catch {
        return undefined;
      }
    },
    read: (path: string): Uint8Array => readFileSync(join(folder, path)),
  };
}
