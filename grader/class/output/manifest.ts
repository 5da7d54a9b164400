import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../../support/group-by.js";

/** Lists what gradekit wrote into a folder, in the format of `sha256sum`. Nothing else there is ever replaced. */
export const MANIFEST = ".gradekit.sha256";

export type Manifest = { path: string; hash: string }[];

/** Who a file belongs to: gradekit, gradekit but changed by someone since, or someone else. */
export type Origin = "written" | "edited" | "foreign";

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

export function readManifest(folder: string): Manifest {
  const path = join(folder, MANIFEST);
  const text = existsSync(path) ? readFileSync(path, "utf8") : "";
  return [...text.matchAll(/^([0-9a-f]{64}) {2}(.+)$/gm)].map(([, hash, path]) => ({ path, hash }));
}

export function manifestText(manifest: Manifest): string {
  const lines = new Set(manifest.map(({ path, hash }) => `${hash}  ${path}\n`));
  return [...lines].sort().join("");
}

/** Tells the origin of the files in `folder`. Earlier releases could leave a path listed with two hashes. */
export function originsIn(folder: string, manifest: Manifest = readManifest(folder)): (file: string) => Origin {
  const listed = groupBy(manifest, ({ path }) => path);
  return (file) => {
    // Some of Apple's disks list a name with its accents apart.
    const known = listed.get(file.normalize("NFC"));
    if (!known) return "foreign";
    const now = sha256(readFileSync(join(folder, file)));
    return known.some(({ hash }) => hash === now) ? "written" : "edited";
  };
}
