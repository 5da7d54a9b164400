import { existsSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import type { Assignment } from "../../model/assignment.js";
import type { ClassDownload, StudentWork } from "../../model/class-download.js";
import { endingOf } from "../../model/language.js";
import { groupBy } from "../../support/group-by.js";
import { compareText, oneLine, someOf } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import { type Language, languageAskedBy } from "../pick/file-name.js";
import { isOtherArchiveName, OtherArchive } from "../tree/archive-kind.js";
import { openDisk } from "../tree/disk.js";
import { CLASS_ARCHIVE } from "../tree/limits.js";
import { childrenIfAny, type TreeNode, Unreadable, whyUnreadable } from "../tree/node.js";
import { openZip } from "../tree/zip.js";
import { isCode, isContainer, MAX_WRAPPERS, withoutClutter } from "./contents.js";
import type { DownloadFormat } from "./format.js";
import { readClone } from "./git/clone.js";
import { recognise } from "./recognise.js";
import { readStudentWork } from "./student-work.js";

export interface ReadClassOptions {
  /** The ids of the roster, which settle names that can be split in two ways. */
  rosterIds?: string[];
  /** The absolute path of the output folder, which may lie inside the input. */
  ignore?: string;
}

/** Names the archive of another kind than zip that `node` is or only wraps. It may well be the whole class. */
async function loneOtherArchive(node: TreeNode, language: Language, depth: number = 0): Promise<string | undefined> {
  try {
    if (node.kind === "file" && isOtherArchiveName(node.name)) throw new OtherArchive();
    if (!isContainer(node) || depth === MAX_WRAPPERS) return undefined;
    const children = withoutClutter(childrenIfAny(node.kind === "file" ? await openZip(node, CLASS_ARCHIVE) : node));
    const mayBeWork = children.filter(
      (child) => isContainer(child) || isCode(child, language) || isOtherArchiveName(child.name),
    );
    return mayBeWork.length === 1 ? await loneOtherArchive(mayBeWork[0], language, depth + 1) : undefined;
  } catch (error) {
    return error instanceof OtherArchive ? `${node.path}, which ${error.message}` : undefined;
  }
}

async function openTop(
  path: string,
  language: Language,
  ignore?: string,
): Promise<{ nodes: TreeNode[]; archiveName?: string }> {
  if (!existsSync(path)) throw new UserError(oneLine(`There is no file or folder at ${path}.`));
  try {
    const top = openDisk(path, ignore);
    if (top.kind === "unusable") throw new Unreadable(top.why);
    if (top.kind === "folder") return { nodes: withoutClutter(top.children()) };
    if (isCode(top, language)) throw new Unreadable("is one source file, not a class: use gradekit grade for it");
    return { nodes: withoutClutter((await openZip(top, CLASS_ARCHIVE)).children()), archiveName: top.name };
  } catch (error) {
    throw new UserError(oneLine(`${path} ${whyUnreadable(error)}.`));
  }
}

/**
 * Reads everything that a class handed in, from a folder or a zip: a download in one of the `formats`, or else a folder
 * or file for each student. Only a fault of the whole throws a `UserError`.
 */
export async function readClass(
  path: string,
  assignment: Assignment,
  formats: readonly DownloadFormat[],
  options: ReadClassOptions = {},
): Promise<ClassDownload> {
  const language = languageAskedBy(assignment);
  const { nodes, archiveName } = await openTop(path, language, options.ignore);
  const clues = { formats, language, rosterIds: new Set(options.rosterIds) };
  const { platform, items, warnings } = await recognise(nodes, assignment, clues, archiveName);
  if (items.length === 0) {
    const found = nodes.length === 0 ? "it is empty" : `it holds only ${someOf(nodes.map(({ name }) => name))}`;
    const wanted = `Expected an LMS's download, or a folder, zip or ${endingOf(assignment.mainFile)} file for each student.`;
    throw new UserError(oneLine(`No submissions were found in ${path}: ${found}. ${wanted}`));
  }
  const students: StudentWork[] = [];
  let clones = 0;
  // One student at a time, so that only one student's archives are ever in memory.
  for (const [, own] of [...groupBy(items, ({ id }) => id)].sort(([a], [b]) => compareText(a, b))) {
    const work = await readStudentWork(own, assignment);
    const graded = own.find(({ node }) => work.student.gradedFile?.startsWith(`${node.path}/`)) ?? own[0];
    const clone = platform === "folders" ? await readClone(graded.node) : undefined;
    if (clone) clones += 1;
    if (clone?.commit) work.student.commit = clone.commit;
    const isUnreadClass = items.length === 1 && !work.submission && (platform === "folders" || platform === "files");
    const archive = isUnreadClass && (await loneOtherArchive(items[0].node, language));
    if (archive) throw new UserError(oneLine(`${path} holds ${archive}. Then name the folder that it gives.`));
    students.push(clone ? await (await import("./git/history.js")).withHistory(work, clone, assignment) : work);
    // Folders are read synchronously, for speed; this lets Ctrl-C be heard.
    await setImmediate();
  }
  return { platform: clones * 2 > students.length ? "git" : platform, students, warnings: warnings.map(oneLine) };
}
