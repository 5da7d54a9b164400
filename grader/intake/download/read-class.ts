import { existsSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import type { Assignment } from "../../model/assignment.js";
import type { ClassDownload, StudentWork } from "../../model/class-download.js";
import { groupBy } from "../../support/group-by.js";
import { compareText, oneLine, someOf } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import { openDisk } from "../tree/disk.js";
import { type Entry, Unreadable, whyUnreadable } from "../tree/entry.js";
import { CLASS_ARCHIVE } from "../tree/limits.js";
import { openZip } from "../tree/zip.js";
import { isCode, withoutClutter } from "./contents.js";
import { readClone } from "./git-commit.js";
import { loneOtherArchive } from "./lone-archive.js";
import { recognise } from "./recognise.js";
import { readStudentWork } from "./student-work.js";

export interface ReadClassOptions {
  /** The ids of the roster, which settle names that can be split in two ways. */
  rosterIds?: string[];
  /** The absolute path of the output folder, which may lie inside the input. */
  ignore?: string;
}

async function openTop(path: string, ignore?: string): Promise<{ entries: Entry[]; archiveName?: string }> {
  if (!existsSync(path)) throw new UserError(oneLine(`There is no file or folder at ${path}.`));
  try {
    const top = openDisk(path, ignore);
    if (top.kind === "unusable") throw new Unreadable(top.why);
    if (top.kind === "folder") return { entries: withoutClutter(top.children()) };
    if (isCode(top)) throw new Unreadable("is one source file, not a class: use gradekit grade for it");
    return { entries: withoutClutter((await openZip(top, CLASS_ARCHIVE)).children()), archiveName: top.name };
  } catch (error) {
    throw new UserError(oneLine(`${path} ${whyUnreadable(error)}.`));
  }
}

/** Reads everything that a class handed in, from a folder or a zip. Only a fault of the whole throws a `UserError`. */
export async function readClass(
  path: string,
  assignment: Assignment,
  options: ReadClassOptions = {},
): Promise<ClassDownload> {
  const { entries, archiveName } = await openTop(path, options.ignore);
  const { platform, claims, warnings } = await recognise(entries, assignment, new Set(options.rosterIds), archiveName);
  if (claims.length === 0) {
    const found = entries.length === 0 ? "it is empty" : `it holds only ${someOf(entries.map(({ name }) => name))}`;
    const wanted = "Expected an LMS's download, or a folder, zip or .ts file for each student.";
    throw new UserError(oneLine(`No submissions were found in ${path}: ${found}. ${wanted}`));
  }
  const students: StudentWork[] = [];
  let clones = 0;
  // One student at a time, so that only one student's archives are ever in memory.
  for (const [, own] of [...groupBy(claims, ({ id }) => id)].sort(([a], [b]) => compareText(a, b))) {
    const work = await readStudentWork(own, assignment);
    const graded = own.find(({ entry }) => work.student.gradedFile?.startsWith(`${entry.path}/`)) ?? own[0];
    const clone = platform === "folders" ? await readClone(graded.entry) : undefined;
    if (clone) clones += 1;
    if (clone?.commit) work.student.commit = clone.commit;
    const isUnreadClass = claims.length === 1 && !work.submission && (platform === "folders" || platform === "files");
    const archive = isUnreadClass && (await loneOtherArchive(claims[0].entry));
    if (archive) throw new UserError(oneLine(`${path} holds ${archive}. Then name the folder that it gives.`));
    students.push(work);
    // Folders are read synchronously, for speed; this lets Ctrl-C be heard.
    await setImmediate();
  }
  return { platform: clones * 2 > students.length ? "git" : platform, students, warnings: warnings.map(oneLine) };
}
