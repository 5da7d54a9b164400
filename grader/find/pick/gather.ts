import { isOtherArchiveName, isZipName } from "./file-name.js";
import { type Entry, type FileEntry, type FolderEntry, pathIn, Unreadable, whyUnreadable } from "./tree/entry.js";
import * as limits from "./tree/limits.js";
import { isClutter, isNeverSearched } from "./tree/names.js";
import { OtherArchive } from "./tree/other-archive.js";
import { openZip } from "./tree/zip.js";

/** A file or folder that one student handed in. */
export interface HandedIn {
  entry: Entry;
  /** What the student called it, without the LMS's prefix. Empty for a folder that only holds their files. */
  name: string;
  /** Higher for a later attempt. */
  attempt?: number;
  /** Higher for a later upload within an attempt. */
  upload?: number;
  /** The file is the one to grade, whatever it is called. */
  isMain?: boolean;
}

interface Located {
  /** Among the student's own files. An archive counts as a folder. */
  path: string;
  attempt: number;
  upload: number;
}

export interface StudentFile extends Located {
  entry: FileEntry;
  isMain?: boolean;
}

/** Something that might hold work, but could not be looked into. */
export interface Obstacle extends Located {
  why: string;
}

export interface Gathered {
  files: StudentFile[];
  obstacles: Obstacle[];
}

interface Pending extends Located {
  entry: Entry;
  isMain?: boolean;
  nesting: number;
}

class Allowance {
  private bytes = limits.MAX_INNER_ARCHIVE_BYTES;
  private archives = limits.MAX_ARCHIVES_PER_STUDENT;

  open(file: FileEntry, nesting: number): Promise<FolderEntry> {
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

async function inside({ entry, nesting }: Pending, allowance: Allowance): Promise<Entry[] | undefined> {
  if (entry.kind === "unusable") throw new Unreadable(entry.why);
  if (entry.kind === "folder") return entry.children();
  if (isOtherArchiveName(entry.name)) throw new OtherArchive();
  return isZipName(entry.name) ? (await allowance.open(entry, nesting)).children() : undefined;
}

/** Lists a student's files, those in subfolders and archives too. The nearest and newest come before any limit. */
export async function gather(handedIn: readonly HandedIn[]): Promise<Gathered> {
  const gathered: Gathered = { files: [], obstacles: [] };
  const allowance = new Allowance();
  const queue = handedIn
    .filter(({ name }) => !isClutter(name))
    .map(({ entry, name, attempt = 0, upload = 0, isMain }): Pending => {
      const fenced = entry.kind === "folder" ? (entry.fenced?.() ?? entry) : entry;
      return { entry: fenced, path: name, attempt, upload, isMain, nesting: 0 };
    })
    .sort((a, b) => b.attempt - a.attempt || b.upload - a.upload);
  for (const item of queue) {
    const { entry, path, attempt, upload } = item;
    try {
      const children = await inside(item, allowance);
      if (!children && entry.kind === "file")
        gathered.files.push({ entry, path, attempt, upload, isMain: item.isMain });
      const nesting = item.nesting + Number(entry.kind === "file");
      for (const child of children ?? []) {
        if (isClutter(child.name) || (child.kind !== "file" && isNeverSearched(child.name))) continue;
        if (queue.length >= limits.MAX_ENTRIES_PER_STUDENT) {
          const limit = limits.MAX_ENTRIES_PER_STUDENT.toLocaleString("en");
          throw new Unreadable(`was searched only as far as the limit of ${limit} files for one student`);
        }
        queue.push({ entry: child, path: pathIn(path, child.name), attempt, upload, nesting });
      }
    } catch (error) {
      gathered.obstacles.push({ path: path || entry.name, attempt, upload, why: whyUnreadable(error) });
    }
  }
  return gathered;
}
