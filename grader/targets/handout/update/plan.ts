import { existsSync, readFileSync } from "node:fs";
import { decodeSource } from "../../../support/decode.js";
import type { Files } from "../../../support/write-new.js";
import { RUNTIME_FOLDER } from "../project.js";
import { combined } from "./combine.js";
import { type EarlierHandout, pathWithin } from "./earlier.js";
import { fingerprint } from "./record.js";

export interface Plan {
  toWrite: Map<string, Uint8Array | string>;
  /** The present content of those among them where a change of someone's might be lost. */
  toKeep: Map<string, Uint8Array>;
  /** Files of the student's, where the new handout has something else. */
  leftAlone: string[];
}

function losesALine(before: string, after: string): boolean {
  // In JSON, a line gains a comma when another is put after it.
  const linesOf = (text: string): string[] => text.split("\n").map((line) => line.trim().replace(/,$/, ""));
  const kept = new Set(linesOf(after));
  return linesOf(before).some((line) => !kept.has(line));
}

/** Decides what becomes of each of the new handout's files, and changes nothing. */
export function planUpdate(folder: string, earlier: EarlierHandout, files: Files, studentFiles: string[]): Plan {
  const plan: Plan = { toWrite: new Map(), toKeep: new Map(), leftAlone: [] };
  for (const [path, content] of files) {
    if (Object.hasOwn(earlier.starters, path)) {
      if (earlier.starters[path] !== content) plan.leftAlone.push(path);
      continue;
    }
    const file = pathWithin(folder, path);
    const present = existsSync(file) ? readFileSync(file) : undefined;
    if (!present || path.startsWith(`${RUNTIME_FOLDER}/`)) {
      if (!present?.equals(Buffer.from(content))) plan.toWrite.set(path, content);
      continue;
    }
    const [was, is, willBe] = [earlier.written[path], fingerprint(present), fingerprint(content)];
    if (willBe === is || willBe === was) continue;
    if (was === undefined || studentFiles.includes(path)) plan.leftAlone.push(path);
    else if (is === was) plan.toWrite.set(path, content);
    else {
      const text = combined(path, decodeSource(present), `${content}`, earlier.written);
      if (fingerprint(text) === is) continue;
      plan.toWrite.set(path, text);
      if (losesALine(decodeSource(present), text)) plan.toKeep.set(path, present);
    }
  }
  return plan;
}
