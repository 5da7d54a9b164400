import { compareText } from "../../support/text.js";

/** Something in a folder or an archive. Nothing is listed or read until it is asked for. */
export type Entry = FileEntry | FolderEntry | UnusableEntry;

interface Placed {
  name: string;
  /** From the top of the download, with forward slashes. An inner archive counts as a folder. */
  path: string;
}

export interface FileEntry extends Placed {
  kind: "file";
  size: number;
  read(): Promise<Buffer>;
  /** Reads a part without the rest, which only a file on disk can. */
  readAt?(position: number, length: number): Buffer;
}

export interface FolderEntry extends Placed {
  kind: "folder";
  /** In order of name. */
  children(): Entry[];
  /** The same folder, from which no link may lead out. */
  fenced?(): FolderEntry;
  isLink?: boolean;
}

export interface UnusableEntry extends Placed {
  kind: "unusable";
  /** Completes a sentence that starts with its name. */
  why: string;
}

export function pathIn(folder: string, name: string): string {
  return folder === "" ? name : `${folder}/${name}`;
}

export function byName(a: Entry, b: Entry): number {
  return compareText(a.name, b.name);
}

/** What went wrong with a file, to complete a sentence that starts with its name. */
export function whyUnreadable(error: unknown): string {
  if (error instanceof Unreadable) return error.message;
  const { code, message } = error as NodeJS.ErrnoException;
  return `could not be read (${code === "EACCES" || code === "EPERM" ? "permission denied" : (code ?? message)})`;
}

/** Its message completes a sentence that starts with the file's name. */
export class Unreadable extends Error {}
