import type { Language } from "../pick/file-name.js";
import type { TreeNode } from "../tree/node.js";
import {
  holdsCode,
  isCode,
  isContainer,
  isEarlierOutput,
  lookInside,
  MAX_WRAPPERS,
  withoutClutter,
} from "./contents.js";
import type { DownloadFormat, SubmittedItem } from "./format.js";

/** More folders than this side by side are students, not sections. */
export const MAX_SECTIONS = 20;

export interface LmsDownload {
  format: DownloadFormat;
  items: SubmittedItem[];
  /** Everything that was looked at, whether or not it is among the `items`. */
  nodes: TreeNode[];
}

/** What tells one download from another. */
export interface Clues {
  /** In the order in which they are tried. */
  formats: readonly DownloadFormat[];
  /** The ids on the roster, which settle names that can be split in two ways. */
  rosterIds: ReadonlySet<string>;
  /** That of the assignment. */
  language: Language;
}

async function atThisLevel(
  nodes: TreeNode[],
  { formats, rosterIds, language }: Clues,
): Promise<LmsDownload | undefined> {
  for (const format of formats) {
    const items = await format.identify(nodes, rosterIds);
    if (items.length === 0) continue;
    const identified = new Set(items.map(({ node }) => node));
    const others = nodes.filter((node) => !identified.has(node) && (isContainer(node) || isCode(node, language)));
    const outnumbered =
      others.length >= items.length && others.filter((other) => holdsCode(other, language)).length >= items.length;
    if (!outnumbered) return { format, items, nodes };
  }
  return undefined;
}

export function hasSeveralStudents({ items }: LmsDownload): boolean {
  return items.some(({ id }) => id !== items[0].id);
}

/**
 * Finds an LMS's download among `nodes`, or inside the folders and archives that wrap it. It may come in several
 * parts, such as one for each section. Nothing is found where taking it would leave out other folders of work.
 */
export async function findLms(nodes: TreeNode[], clues: Clues, depth: number = 0): Promise<LmsDownload | undefined> {
  const here = await atThisLevel(nodes, clues);
  const containers = nodes.filter(isContainer);
  if (here || depth === MAX_WRAPPERS || containers.length > MAX_SECTIONS) return here;
  if (nodes.filter((node) => isCode(node, clues.language)).length > 1) return undefined;
  const parts: LmsDownload[] = [];
  const beside = nodes.filter((node) => !isContainer(node));
  for (const container of containers.filter((node) => !isEarlierOutput(node, clues.language))) {
    const part = await findLms(withoutClutter(await lookInside(container)), clues, depth + 1);
    if (part) parts.push(part);
    else if (holdsCode(container, clues.language)) return undefined;
    else beside.push(container);
  }
  const [first] = parts;
  if (!first || parts.some(({ format }) => format !== first.format)) return undefined;
  // A folder for each student stays one, even if the files in it still have the names that an LMS gave them.
  if (parts.length > 1 && !parts.some(hasSeveralStudents)) return undefined;
  const items = parts.flatMap((part) => part.items);
  return { format: first.format, items, nodes: [...beside, ...parts.flatMap((part) => part.nodes)] };
}
