import { LOCK } from "../../model/class-results.js";
import { type Language, sourceName } from "../pick/file-name.js";
import { isZipName } from "../tree/archive-kind.js";
import { CLASS_ARCHIVE } from "../tree/limits.js";
import { isClutter, isNeverSearched } from "../tree/names.js";
import { childrenIfAny, type TreeNode } from "../tree/node.js";
import { openZip } from "../tree/zip.js";

/** More folders or files of work than this make a class, even where they could be one student's. */
export const SURELY_A_CLASS = 5;
/** How many folders or archives, one inside the other, may wrap a class. */
export const MAX_WRAPPERS = 4;

export function isContainer(node: TreeNode): boolean {
  if (node.name.startsWith(".")) return false;
  return node.kind === "folder" || (node.kind === "file" && isZipName(node.name));
}

export function isCode(node: TreeNode, language: Language): boolean {
  return node.kind !== "folder" && sourceName(node.name)?.language === language;
}

/** What a folder or an archive holds. Nothing if it cannot be opened. */
export async function lookInside(node: TreeNode): Promise<TreeNode[]> {
  return childrenIfAny(node.kind === "file" ? await openZip(node, CLASS_ARCHIVE).catch(() => undefined) : node);
}

export function withoutClutter(nodes: readonly TreeNode[]): TreeNode[] {
  return nodes.filter(({ name }) => !isClutter(name));
}

/** What an earlier run wrote. Taken for a student's folder, it would be listed as one. */
export function isEarlierOutput(node: TreeNode, language: Language): boolean {
  const children = childrenIfAny(node);
  const holds = (name: string): boolean => children.some((child) => child.name === name);
  // Another shard may still be at work in a folder beside the students'.
  const isInUse = children.some(({ name }) => name.startsWith(LOCK));
  return (
    (isInUse || ["results.json", "gradebook.csv", "report.html"].every(holds)) &&
    !children.some((child) => !isZipName(child.name) && child.name !== "feedback" && holdsCode(child, language))
  );
}

/** Whether there is code in that language or an archive in it, not too far down. */
export function holdsCode(node: TreeNode, language: Language, depth: number = 5): boolean {
  if (node.kind !== "folder") return isCode(node, language) || isZipName(node.name);
  const searched = depth > 0 ? withoutClutter(childrenIfAny(node)).filter(({ name }) => !isNeverSearched(name)) : [];
  return searched.some((child) => holdsCode(child, language, depth - 1));
}
