import { decodeText } from "../../support/decode.js";
import { compareText } from "../../support/text.js";

/** A file or folder, on disk or in an archive. Nothing is listed or read until it is asked for. */
export type TreeNode = FileNode | FolderNode | UnusableNode;

interface NodeBase {
  name: string;
  /** From the top of the download, with forward slashes. An inner archive counts as a folder. */
  path: string;
}

export interface FileNode extends NodeBase {
  kind: "file";
  size: number;
  read(): Promise<Buffer>;
  /** Reads a part without the rest, which only a file on disk can. */
  readAt?(position: number, length: number): Buffer;
}

export interface FolderNode extends NodeBase {
  kind: "folder";
  /** In order of name. */
  children(): TreeNode[];
  /** The same folder, but a link in it that leads out of it is unusable. */
  confined?(): FolderNode;
  isLink?: boolean;
}

export interface UnusableNode extends NodeBase {
  kind: "unusable";
  /** Completes a sentence that starts with its name. */
  why: string;
}

export function pathIn(folder: string, name: string): string {
  return folder === "" ? name : `${folder}/${name}`;
}

export function byName(a: TreeNode, b: TreeNode): number {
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

/** The text of a file that grading can do without, or nothing if it is missing, too large or unreadable. */
export async function textIfAny(node: TreeNode | undefined, maxBytes: number = 1_000_000): Promise<string | undefined> {
  if (node?.kind !== "file" || node.size > maxBytes) return undefined;
  return node.read().then(
    (bytes) => decodeText(bytes).text,
    () => undefined,
  );
}

/** Empty for a folder that cannot be listed, which is reported later, when its student's work is read. */
export function childrenIfAny(node: TreeNode | undefined): TreeNode[] {
  try {
    return node?.kind === "folder" ? node.children() : [];
  } catch {
    return [];
  }
}
