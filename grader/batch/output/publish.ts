import { createHash } from "node:crypto";
import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { UserError } from "../../support/user-error.js";
import { explainDiskError } from "./disk-errors.js";
import { MANIFEST, type Manifest, manifestText, originsIn, readManifest } from "./manifest.js";
import { FEEDBACK, OVERRIDES } from "./names.js";
import { findOldOutputs, swap } from "./swap.js";

/** A long text may come in pieces, so that it is never whole in memory. */
export type OutputFile = [path: string, content: string | Uint8Array | Generator<string>];

export interface Published {
  written: Set<string>;
  /** Where the outputs that the teacher had edited are now. */
  kept: string[];
  /** The earlier run's outputs, pages aside, that have no successor. */
  removed: string[];
}

export const STAGING = ".gradekit-writing-";

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** A staging folder is also the lock. One whose process is gone was left by a kill. */
function clearOtherRuns(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = name.startsWith(STAGING) ? Number(name.slice(STAGING.length)) : 0;
    if (!(pid > 0) || pid === process.pid) continue;
    if (isRunning(pid)) {
      throw new UserError(`Another run is writing to ${folder}. If none is, delete ${join(folder, name)}.`);
    }
    rmSync(join(folder, name), { recursive: true, force: true });
  }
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
  const paths = new Set(fresh.map(({ path }) => path));
  const staying = paths.has(OVERRIDES) ? [] : before.filter(({ path }) => path === OVERRIDES);
  const old = findOldOutputs(folder, originsIn(folder, before), paths.has(OVERRIDES));
  // All are written first, so that a full disk shows before anything has moved.
  const manifests = { before, during: [...before, ...fresh], after: [...staying, ...fresh] };
  for (const [name, manifest] of Object.entries(manifests)) {
    writeFileSync(join(staging, name), manifestText(manifest), { flush: true });
  }
  const install = (name: keyof typeof manifests): void => renameSync(join(staging, name), join(folder, MANIFEST));
  let kept: string[];
  install("during");
  try {
    kept = swap(folder, old, { fresh: join(staging, "fresh"), retired: join(staging, "retired") });
  } catch (error) {
    if (before.length > 0) install("before");
    else rmSync(join(folder, MANIFEST));
    throw error;
  }
  install("after");
  return {
    written: paths,
    kept,
    removed: old.written.filter((path) => path.split("/")[0] !== FEEDBACK && !paths.has(path)),
  };
}

/** Puts `files` in the place of an earlier run's outputs: all of them, or none. */
export async function publish(folder: string, files: Iterable<OutputFile>): Promise<Published> {
  const staging = join(folder, STAGING + process.pid);
  let isNew = false;
  const tidy = (): void => {
    rmSync(staging, { recursive: true, force: true, maxRetries: 3 });
    if (isNew && readdirSync(folder).length === 0) rmdirSync(folder);
  };
  try {
    isNew = mkdirSync(resolve(folder), { recursive: true }) !== undefined;
    rmSync(staging, { recursive: true, force: true });
    mkdirSync(staging);
    process.once("exit", tidy);
    try {
      clearOtherRuns(folder);
      return commit(folder, staging, await stage(join(staging, "fresh"), files));
    } finally {
      process.off("exit", tidy);
      tidy();
    }
  } catch (error) {
    throw explainDiskError(error, folder);
  }
}
