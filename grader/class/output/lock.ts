import { existsSync, mkdirSync, readdirSync, rmdirSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { LOCK } from "../../model/class-results.js";
import { remove } from "../../support/remove.js";
import { UserError } from "../../support/user-error.js";
import { explainDiskError } from "./disk-errors.js";

/**
 * A lock is a file that names its process and machine. Locks that expire with time, as libraries make them, would be
 * taken from a run that is only paused, and would keep out the run that follows a kill.
 */

const MACHINE = hostname().replace(/[^\w-]/g, "_");
const OWN_LOCK = `${LOCK}${process.pid}@${MACHINE}`;

/** A process on another machine cannot be asked, so it is taken to be running. */
function isHeld(lock: string): boolean {
  const [pid, machine] = lock.slice(LOCK.length).split("@");
  try {
    return machine !== MACHINE || process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Each run writes its own lock before it looks for others, so two that start together cannot both miss each other. */
function takeLock(folder: string): void {
  writeFileSync(join(folder, OWN_LOCK), "");
  for (const lock of readdirSync(folder).filter((name) => name.startsWith(LOCK) && name !== OWN_LOCK)) {
    if (isHeld(lock)) {
      throw new UserError(
        `Another run is using ${folder}. Wait for it, and run this again. If there is none, delete ${join(folder, lock)}.`,
      );
    }
    remove(join(folder, lock));
  }
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

function removeWhileEmpty(folder: string, upTo: string): void {
  if (folder === upTo || readdirSync(folder).length > 0) return;
  rmdirSync(folder);
  removeWhileEmpty(dirname(folder), upTo);
}

/** Keeps other runs out of `folder` while `work` lasts. A folder that is made for this goes again if it stays empty. */
export async function holdingFolder<Value>(folder: string, work: () => Promise<Value>): Promise<Value> {
  const existing = nearestExisting(resolve(folder));
  if (!statSync(existing).isDirectory())
    throw new UserError(`Cannot write to ${folder}: ${basename(existing)} is a file. Give --out a folder.`);
  const release = (): void => {
    if (!existsSync(folder)) return;
    remove(join(folder, OWN_LOCK));
    removeWhileEmpty(resolve(folder), existing);
  };
  process.once("exit", release);
  try {
    try {
      mkdirSync(resolve(folder), { recursive: true });
      takeLock(folder);
    } catch (error) {
      throw explainDiskError(error, folder);
    }
    return await work();
  } finally {
    process.off("exit", release);
    release();
  }
}
