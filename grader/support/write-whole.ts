import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { remove } from "./remove.js";

/** Writes a file, or replaces one, so that nobody ever finds half of it. Its folder is made if need be. */
export function writeWhole(file: string, content: Uint8Array | string): void {
  const unfinished = `${file}.${process.pid}.partial`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    // Something may be left from a run that was killed. If that is a link, nothing is to be written through it.
    remove(unfinished);
    writeFileSync(unfinished, content, { flag: "wx" });
    renameSync(unfinished, file);
  } finally {
    remove(unfinished);
  }
}
