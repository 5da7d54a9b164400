import { isOtherArchiveName, isZipName, OtherArchive } from "../tree/archive-kind.js";
import * as limits from "../tree/limits.js";
import { isClutter, isNeverSearched } from "../tree/names.js";
import { type FileNode, type FolderNode, pathIn, type TreeNode, Unreadable, whyUnreadable } from "../tree/node.js";
import { openZip } from "../tree/zip.js";
import { type AttemptPosition, attemptsAmong } from "./attempts/series.js";
import type { SourceName } from "./file-name.js";
import { type Returned, returnedFolder } from "./returned-names.js";

/** A file or folder that one student handed in. */
export interface HandedIn {
  node: TreeNode;
  /** The student's own name for it: empty for a folder that only holds their files, absent for a receipt or the like. */
  ownName?: string;
  /** Higher for a later attempt. */
  attempt?: number;
  /** Higher for a later upload within an attempt. */
  upload?: number;
  /** The file is the one to grade, whatever it is called. */
  isMain?: boolean;
  /** A folder that is kept for the student and is not their own upload, so that a teacher may have added to it. */
  isStudentFolder?: boolean;
}

/** Where something lies in a student's work. */
interface Located extends Pick<HandedIn, "isMain" | "isStudentFolder"> {
  /** Among the student's own files. An archive counts as a folder. */
  path: string;
  attempt: number;
  upload: number;
  /** The folder or archive that it is in, where the student has one for each attempt. */
  attemptFolder?: AttemptPosition & { path: string };
  returned?: Returned;
}

export interface StudentFile extends Located {
  node: FileNode;
}

export interface SourceFile extends StudentFile, SourceName {}

/** Something that might hold work, but could not be looked into. */
export interface Obstacle extends Located {
  why: string;
}

export interface Gathered {
  files: StudentFile[];
  obstacles: Obstacle[];
  /** The folder or archive of each attempt that has one, even if nothing is in it. */
  attemptFolders: Map<number, AttemptPosition>;
}

interface Pending extends Located {
  node: TreeNode;
  /** How many archives it lies in. */
  nesting: number;
}

/** Opens one student's archives, as far as the limits allow. */
class ArchiveOpener {
  private bytes = limits.MAX_INNER_ARCHIVE_BYTES;
  private archives = limits.MAX_ARCHIVES_PER_STUDENT;

  open(file: FileNode, nesting: number): Promise<FolderNode> {
    if (nesting === limits.MAX_ARCHIVE_NESTING) {
      throw new Unreadable(`lies inside ${limits.MAX_ARCHIVE_NESTING} other archives, which is past the limit`);
    }
    // An archive on disk is read in parts, so its size costs no memory.
    const bytes = file.readAt ? 0 : file.size;
    if (this.archives === 0 || bytes > this.bytes) {
      const limit = `${limits.MAX_ARCHIVES_PER_STUDENT} archives and ${limits.inBytes(limits.MAX_INNER_ARCHIVE_BYTES)}`;
      throw new Unreadable(`is past the limit of ${limit} for one student`);
    }
    this.archives -= 1;
    this.bytes -= bytes;
    return openZip(file, limits.STUDENT_ARCHIVE);
  }
}

async function inside({ node, nesting }: Pending, opener: ArchiveOpener): Promise<TreeNode[] | undefined> {
  if (node.kind === "unusable") throw new Unreadable(node.why);
  if (node.kind === "folder") return node.children();
  if (isOtherArchiveName(node.name)) throw new OtherArchive();
  return isZipName(node.name) ? (await opener.open(node, nesting)).children() : undefined;
}

/** A child of `parent`, with what its name says about which attempt it is and who put it there. */
function below(parent: Pending, node: TreeNode, position?: AttemptPosition): Pending {
  const path = pathIn(parent.path, node.name);
  const outer = parent.attemptFolder;
  // Within their own upload, a student can give a folder any date that they like.
  const time = outer?.time ?? (parent.isStudentFolder ? position?.time : undefined);
  const age = (outer?.age ?? 0) + (position?.age ?? 0);
  const named =
    node.kind === "folder" || isZipName(node.name) ? returnedFolder(node.name.replace(/\.zip$/i, "")) : undefined;
  return {
    node,
    path,
    // An LMS's attempts are whole numbers. Older folders within one fall between it and the one before.
    attempt: Math.ceil(parent.attempt) - age / (age + 1),
    upload: parent.upload,
    attemptFolder: position
      ? { path, age, time, late: position.late || outer?.late === true, flag: outer?.flag ?? position.flag }
      : outer,
    returned: parent.returned ?? (named === "surely" || parent.isStudentFolder ? named : undefined),
    isStudentFolder: parent.isStudentFolder && position !== undefined,
    nesting: parent.nesting + Number(parent.node.kind === "file"),
  };
}

/** Lists a student's files, those in subfolders and archives too. The nearest and newest come before any limit. */
export async function gather(handedIn: readonly HandedIn[]): Promise<Gathered> {
  const gathered: Gathered = { files: [], obstacles: [], attemptFolders: new Map() };
  const opener = new ArchiveOpener();
  const queue = handedIn
    .filter(({ ownName }) => ownName !== undefined && !isClutter(ownName))
    .map(({ node, ownName = "", attempt = 0, upload = 0, isMain, isStudentFolder }): Pending => {
      const confined = node.kind === "folder" ? (node.confined?.() ?? node) : node;
      return { node: confined, path: ownName, attempt, upload, isMain, isStudentFolder, nesting: 0 };
    })
    .sort((a, b) => b.attempt - a.attempt || b.upload - a.upload);
  for (const item of queue) {
    const { node, path, attempt, upload, returned, attemptFolder } = item;
    if (attemptFolder && !returned) gathered.attemptFolders.set(attempt, attemptFolder);
    try {
      const children = await inside(item, opener);
      if (!children && node.kind === "file") gathered.files.push({ ...item, node });
      const kept = (children ?? []).filter(
        ({ kind, name }) => !isClutter(name) && (kind === "file" || !isNeverSearched(name)),
      );
      const attempts = attemptsAmong(kept);
      const found = kept.map((child) => below(item, child, attempts.get(child)));
      for (const child of found.sort((a, b) => b.attempt - a.attempt)) {
        if (queue.length >= limits.MAX_ENTRIES_PER_STUDENT) {
          const limit = limits.MAX_ENTRIES_PER_STUDENT.toLocaleString("en");
          throw new Unreadable(`was searched only as far as the limit of ${limit} files for one student`);
        }
        queue.push(child);
      }
    } catch (error) {
      if (returned !== "surely")
        gathered.obstacles.push({ path: path || node.name, attempt, upload, why: whyUnreadable(error) });
    }
  }
  return gathered;
}
