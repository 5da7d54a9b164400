import { createHash } from "node:crypto";
import { closeSync, fsyncSync, mkdirSync, openSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { explainDiskError } from "./disk-errors.js";
import { MANIFEST, type Manifest, manifestText, originsIn, readManifest } from "./manifest.js";
import { FEEDBACK, STAGING, TEACHERS_FILES } from "./names.js";
import { FRESH, filesIn, settle, swap } from "./swap.js";

/** A long text may come in pieces, so that it is never whole in memory. */
export type OutputFile = [path: string, content: string | Uint8Array | Generator<string>];

export interface Published {
  written: Set<string>;
  /** Where the outputs that the teacher had edited are now. */
  kept: string[];
  /** The earlier run's outputs, pages aside, that have no successor. */
  removed: string[];
}

/** Returns the hash of what it wrote. */
function write(path: string, content: OutputFile[1], waitsForDisk: boolean): string {
  const hash = createHash("sha256");
  const file = openSync(path, "wx");
  try {
    for (const piece of typeof content === "string" || content instanceof Uint8Array ? [content] : content) {
      const bytes = typeof piece === "string" ? Buffer.from(piece) : piece;
      writeFileSync(file, bytes);
      hash.update(bytes);
    }
    if (waitsForDisk) fsyncSync(file);
  } finally {
    closeSync(file);
  }
  return hash.digest("hex");
}

async function stage(fresh: string, files: Iterable<OutputFile>): Promise<Manifest> {
  const manifest: Manifest = [];
  mkdirSync(join(fresh, FEEDBACK), { recursive: true });
  for (const [path, content] of files) {
    // Waiting for the disk is worth it for the marks, but would take too long for thousands of pages.
    manifest.push({ path, hash: write(join(fresh, path), content, dirname(path) !== FEEDBACK) });
    await setImmediate(); // Lets Ctrl-C be heard.
  }
  return manifest;
}

function commit(folder: string, staging: string, fresh: Manifest): Published {
  const before = readManifest(folder);
  const written = new Set(fresh.map(({ path }) => path));
  const staying = before.filter(({ path }) => TEACHERS_FILES.includes(path) && !written.has(path));
  const hash = write(join(staging, FRESH, MANIFEST), manifestText([...staying, ...fresh]), true);
  write(join(staging, MANIFEST), manifestText([...fresh, { path: MANIFEST, hash }]), true);
  const originOf = originsIn(folder, before);
  const origins = new Map(filesIn(folder).map((path) => [path, originOf(path)]));
  const old = [...origins.keys()].filter((path) =>
    TEACHERS_FILES.includes(path) ? written.has(path) : path === MANIFEST || origins.get(path) !== "foreign",
  );
  swap(folder, staging, old);
  mkdirSync(join(folder, FEEDBACK), { recursive: true });
  const removed = old.filter((path) => origins.get(path) === "written" && dirname(path) === "." && !written.has(path));
  return { written, kept: settle(folder, staging), removed };
}

/**
 * Puts `files` in the place of an earlier run's outputs: all of them, or none. The caller holds the folder. Just before
 * anything moves, `mayGoOn` is asked, and if it says no the answer is nothing.
 */
export async function publish(
  folder: string,
  files: Iterable<OutputFile>,
  mayGoOn: () => boolean = () => true,
): Promise<Published | undefined> {
  const staging = join(folder, STAGING + process.pid);
  const tidy = (): unknown => settle(folder, staging);
  process.once("exit", tidy);
  try {
    try {
      const fresh = await stage(join(staging, FRESH), files);
      return mayGoOn() ? commit(folder, staging, fresh) : undefined;
    } finally {
      process.off("exit", tidy);
      tidy();
    }
  } catch (error) {
    throw explainDiskError(error, folder);
  }
}

/** Puts right what killed runs left in a folder that the caller holds, and says what the teacher should know of that. */
export function recoverFromKills(folder: string): string[] {
  try {
    const stagings = readdirSync(folder).filter((name) => name.startsWith(STAGING));
    return stagings.flatMap((name) => [
      `An earlier run was killed while it wrote to ${folder}. What the folder held has been recovered.`,
      ...settle(folder, join(folder, name)).map((path) => `One of its files was kept as ${join(folder, path)}.`),
    ]);
  } catch (error) {
    throw explainDiskError(error, folder);
  }
}
