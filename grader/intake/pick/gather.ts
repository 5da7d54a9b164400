import { type Entry, type FileEntry, type FolderEntry, pathIn, Unreadable, whyUnreadable } from "../tree/entry.js";
import * as limits from "../tree/limits.js";
import { isClutter, isNeverSearched } from "../tree/names.js";
import { OtherArchive } from "../tree/other-archive.js";
import { openZip } from "../tree/zip.js";
import { attemptsAmong, type Placing } from "./attempts/series.js";
import { isOtherArchiveName, isZipName } from "./file-name.js";
import { type Returned, returnedFolder } from "./returned.js";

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
  /** A folder that is not just the student's upload, so that a teacher may have added to it. */
  isShared?: boolean;
}

interface Located {
  /** Among the student's own files. An archive counts as a folder. */
  path: string;
  attempt: number;
  upload: number;
  /** The folder or archive that it is in, where the student has one for each attempt. */
  attemptFolder?: Placing & { path: string };
  returned?: Returned;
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
  isShared?: boolean;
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

/** A child of `parent`, with what its name says about which attempt it is and who put it there. */
function below(parent: Pending, entry: Entry, placing?: Placing): Pending {
  const path = pathIn(parent.path, entry.name);
  const outer = parent.attemptFolder;
  const age = (outer?.age ?? 0) + (placing?.age ?? 0);
  const named =
    entry.kind === "folder" || isZipName(entry.name) ? returnedFolder(entry.name.replace(/\.zip$/i, "")) : undefined;
  return {
    entry,
    path,
    // An LMS's attempts are whole numbers. Older folders within one fall between it and the one before.
    attempt: Math.ceil(parent.attempt) - age / (age + 1),
    upload: parent.upload,
    attemptFolder: placing
      ? { path, age, late: placing.late || outer?.late === true, doubt: outer?.doubt ?? placing.doubt }
      : outer,
    returned: parent.returned ?? (named === "surely" || parent.isShared ? named : undefined),
    isShared: parent.isShared && placing !== undefined,
    nesting: parent.nesting + Number(parent.entry.kind === "file"),
  };
}

/** Lists a student's files, those in subfolders and archives too. The nearest and newest come before any limit. */
export async function gather(handedIn: readonly HandedIn[]): Promise<Gathered> {
  const gathered: Gathered = { files: [], obstacles: [] };
  const allowance = new Allowance();
  const queue = handedIn
    .filter(({ name }) => !isClutter(name))
    .map(({ entry, name, attempt = 0, upload = 0, isMain, isShared }): Pending => {
      const fenced = entry.kind === "folder" ? (entry.fenced?.() ?? entry) : entry;
      return { entry: fenced, path: name, attempt, upload, isMain, isShared, nesting: 0 };
    })
    .sort((a, b) => b.attempt - a.attempt || b.upload - a.upload);
  for (const item of queue) {
    const { entry, path, attempt, upload, returned } = item;
    try {
      const children = await inside(item, allowance);
      if (!children && entry.kind === "file") gathered.files.push({ ...item, entry });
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
        gathered.obstacles.push({ path: path || entry.name, attempt, upload, why: whyUnreadable(error) });
    }
  }
  return gathered;
}
