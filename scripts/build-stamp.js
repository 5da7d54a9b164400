// Tells whether dist/ is what a build would make now. It goes by content, since git and copying change files' times.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const STAMP = join("dist", ".built-from");
const SOURCES = [
  "grader",
  "scripts",
  "LICENSE",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "tsconfig.build.json",
  // npm's list of what is installed, which may differ from the lock file.
  "node_modules/.package-lock.json",
];

function filesAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats && path !== STAMP ? [path] : [];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

function hashOf(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesAt)) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest("hex");
}

const stampOf = (sources) => `${sources} ${hashOf(["dist"])}\n`;

export function isBuilt() {
  return existsSync(STAMP) && readFileSync(STAMP, "utf8") === stampOf(hashOf(SOURCES));
}

/** Call it before a build, so that a source that is saved meanwhile counts as changed. It gives what to call after. */
export function noteBuild() {
  rmSync(STAMP, { force: true });
  const sources = hashOf(SOURCES);
  return () => writeFileSync(STAMP, stampOf(sources));
}
