import type { Supplied, Surroundings } from "../capability.js";
import { lazily } from "../members.js";
import type * as fs from "./fs.library.js";
import type { FileService } from "./host.js";

/** `node:fs`, on the check's disk. */
export function supplyFiles(service: FileService, around: Surroundings): Supplied {
  const modules: Record<string, unknown> = lazily({
    fs: () => around.library<typeof fs>("fs").createFs(service, around),
    "fs/promises": () => (modules.fs as { promises: object }).promises,
  });
  return { modules };
}
