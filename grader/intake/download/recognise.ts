import { posix } from "node:path";
import type { Assignment } from "../../model/assignment.js";
import type { Platform } from "../../model/class-download.js";
import { someOf } from "../../support/text.js";
import { attemptsAmong } from "../pick/attempts/series.js";
import type { TreeNode } from "../tree/node.js";
import { holdsCode, isEarlierOutput, lookInside } from "./contents.js";
import { type Clues, findLms, hasSeveralStudents, MAX_SECTIONS } from "./find-lms.js";
import type { SubmittedItem } from "./format.js";
import { plainItems } from "./plain.js";
import { unwrap } from "./unwrap.js";
import { joinVersions } from "./versions.js";

/** Rosters, settings and notes, which lie beside many a class. */
const NEVER_WORK = /^\.|^readme\b|\.(?:csv|tsv|xlsx?|json|ya?ml)$/i;

function strayWarnings(
  nodes: readonly TreeNode[],
  items: readonly SubmittedItem[],
  { language }: Clues,
  ownFiles?: RegExp,
): string[] {
  const identified = new Set(items.map(({ node }) => node));
  const isExpected = (node: TreeNode): boolean =>
    (NEVER_WORK.test(node.name) && !holdsCode(node, language) && node.kind !== "unusable") ||
    (ownFiles?.test(node.name) ?? false);
  const strays = nodes.filter((node) => !identified.has(node) && !isExpected(node) && !isEarlierOutput(node, language));
  if (strays.length === 0) return [];
  return [`Not taken for a student's work, and so not graded: ${someOf(strays.map(({ path }) => path))}.`];
}

async function misplacedDownloadWarnings(items: readonly SubmittedItem[], clues: Clues): Promise<string[]> {
  const warnings: string[] = [];
  for (const { node } of items.length > MAX_SECTIONS ? [] : items) {
    const lms = await findLms([node], clues);
    if (!lms || !hasSeveralStudents(lms)) continue;
    warnings.push(
      `${node.path} looks like a whole ${lms.format.title} download, but lies beside other work and was taken for one student's. To grade that class, name it alone.`,
    );
  }
  return warnings;
}

/** With no other student to compare, a folder of attempts looks just like a folder of numbered students. */
async function loneStudentWarnings(items: readonly SubmittedItem[]): Promise<string[]> {
  const attempts = items.length === 1 ? [...attemptsAmong(await lookInside(items[0].node)).keys()] : [];
  if (attempts.length < 2) return [];
  return [
    `${someOf(attempts.map(({ name }) => name))} were taken for one student's attempts. If they are different students, name ${items[0].node.path} itself.`,
  ];
}

/** Works out what kind of download this is, and whose each item is. A folder of folders may yet turn out to be clones. */
export async function recognise(
  top: TreeNode[],
  assignment: Assignment,
  clues: Clues,
  archiveName?: string,
): Promise<{ platform: Platform; items: SubmittedItem[]; warnings: string[] }> {
  const lms = await findLms(top, clues);
  if (lms) {
    const { format, items, nodes } = lms;
    const places = [...new Set(items.map(({ node }) => posix.dirname(node.path)))];
    const joined =
      places.length > 1 ? [`These ${format.title} downloads were read as one class: ${someOf(places)}.`] : [];
    return {
      platform: format.platform,
      items,
      warnings: [...joined, ...strayWarnings(nodes, items, clues, format.ownFiles)],
    };
  }
  const nodes = await unwrap(top, assignment, archiveName);
  const plain = (await plainItems(nodes, assignment)).filter(({ node }) => !isEarlierOutput(node, clues.language));
  const items = joinVersions(plain, assignment, clues.rosterIds);
  const folders = items.filter(({ node }) => node.kind === "folder").length;
  const misread = [...(await misplacedDownloadWarnings(items, clues)), ...(await loneStudentWarnings(items))];
  const platform = folders * 2 >= items.length ? "folders" : "files";
  return { platform, items, warnings: [...misread, ...strayWarnings(nodes, items, clues)] };
}
