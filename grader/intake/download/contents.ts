import { isZipName, sourceName } from "../pick/file-name.js";
import type { Entry, FolderEntry } from "../tree/entry.js";
import { CLASS_ARCHIVE } from "../tree/limits.js";
import { isClutter, isNeverSearched } from "../tree/names.js";
import { openZip } from "../tree/zip.js";
import { childrenIfAny } from "./glance.js";

/** More folders or files of work than this make a class, even where they could be one student's. */
export const SURELY_A_CLASS = 5;

export function isContainer(entry: Entry): boolean {
  if (entry.name.startsWith(".")) return false;
  return entry.kind === "folder" || (entry.kind === "file" && isZipName(entry.name));
}

export function isCode(entry: Entry): boolean {
  return entry.kind !== "folder" && sourceName(entry.name)?.language === "typescript";
}

/** A folder as it is, or an archive as a folder. Nothing if it cannot be opened. */
export async function asFolder(entry: Entry): Promise<FolderEntry | undefined> {
  if (entry.kind === "folder") return entry;
  return entry.kind === "file" ? openZip(entry, CLASS_ARCHIVE).catch(() => undefined) : undefined;
}

export function withoutClutter(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ name }) => !isClutter(name));
}

/** What an earlier run wrote. Taken for a student's folder, it would be listed as one. */
export function isEarlierOutput(entry: Entry): boolean {
  const children = childrenIfAny(entry);
  const holds = (name: string): boolean => children.some((child) => child.name === name);
  // Another shard may still be at work in a folder beside the students'.
  const isInUse = children.some(({ name }) => name.startsWith(".gradekit-lock-"));
  return (
    (isInUse || ["results.json", "gradebook.csv", "report.html"].every(holds)) &&
    !children.some((child) => !isZipName(child.name) && child.name !== "feedback" && holdsCode(child))
  );
}

/** Whether there is TypeScript or an archive in it, not too far down. */
export function holdsCode(entry: Entry, depth: number = 5): boolean {
  if (entry.kind !== "folder") return isCode(entry) || isZipName(entry.name);
  const searched = depth > 0 ? withoutClutter(childrenIfAny(entry)).filter(({ name }) => !isNeverSearched(name)) : [];
  return searched.some((child) => holdsCode(child, depth - 1));
}
