import { posix } from "../../../support/posix.js";
import { bytesOf, textOf } from "../bytes.host.js";
import { DISK_FULL, WORKING_FOLDER } from "./protocol.js";
import { refuse } from "./refusals.host.js";

/** The text of each file, by its path from the working folder. */
export type Files = Readonly<Record<string, string>>;

/** `bytes` may be longer than the file, so that it can grow without being copied each time. The rest of it is zeros. */
interface StoredFile {
  bytes: Uint8Array;
  size: number;
}

type Entry = StoredFile | "folder";

/** How much a program may add to the disk. Folders count among the entries. */
const ALLOWANCE = { bytes: 1_000_000, entries: 200 };
/** All the reading and writing together may come to this many times the disk's size. That bounds the time it takes. */
const MOST_TURNOVER = 32;
/** Looking at a file takes about as long as copying this many bytes. */
const BYTES_PER_LOOK = 1000;

/** The key of `Files` for a path in any form. */
export function nameOnDisk(path: string): string {
  const whole = posix.resolve(WORKING_FOLDER, path);
  return whole.startsWith(`${WORKING_FOLDER}/`) ? whole.slice(WORKING_FOLDER.length + 1) : whole;
}

/** A file system in memory, of a limited size. Its methods take paths that `locate` has made absolute. */
export class Volume {
  private readonly entries = new Map<string, Entry>([["/", "folder"]]);
  private readonly limit = { ...ALLOWANCE, entries: ALLOWANCE.entries + 1 };
  private turnover = 0;
  private unchanged: Files | undefined;

  constructor(
    files: Files,
    private readonly aliases: string[],
  ) {
    for (const folder of [WORKING_FOLDER, "/tmp"]) this.provide(folder, "folder");
    for (const [path, text] of Object.entries(files)) this.put(path, text);
    this.unchanged = files;
  }

  locate(path: string): string {
    const alias = this.aliases.find(
      (folder) => path.startsWith(folder) && /^([/\\]|$)/.test(path.slice(folder.length)),
    );
    return posix.resolve(WORKING_FOLDER, alias ? `.${path.slice(alias.length).replaceAll("\\", "/")}` : path);
  }

  /** Adds a file of the teacher's, which does not count against the program. */
  put(path: string, text: string): void {
    const bytes = bytesOf(text);
    this.limit.bytes += bytes.length;
    this.provide(this.locate(path), { bytes, size: bytes.length });
  }

  /** What is there, if anything. A path that leads through a file is refused. */
  find(path: string): Entry | undefined {
    const entry = this.entries.get(path);
    return entry ?? (typeof this.find(posix.dirname(path)) === "object" ? refuse("ENOTDIR") : undefined);
  }

  /** The paths of all that a folder holds, at any depth. */
  within(folder: string): string[] {
    const start = folder.replace(/\/?$/, "/");
    return [...this.entries.keys()].filter((path) => path !== folder && path.startsWith(start)).sort();
  }

  add<Added extends Entry>(path: string, entry: Added): Added {
    if (!this.find(posix.dirname(path))) refuse("ENOENT");
    if (this.entries.size >= this.limit.entries) refuse(DISK_FULL);
    this.entries.set(path, entry);
    this.unchanged = undefined;
    return entry;
  }

  /** Moves a file, or a folder with all that it holds. With nowhere to go, they are removed. */
  move(from: string, to?: string): void {
    const paths = [from, ...this.within(from)];
    if (to) this.spend(paths.join(to).length);
    for (const path of paths) {
      if (to) this.entries.set(to + path.slice(from.length), this.entries.get(path) as Entry);
      this.entries.delete(path);
    }
    this.unchanged = undefined;
  }

  /** To be called before every change to a file's bytes, with the size that it will have. */
  resize(file: StoredFile, size: number): void {
    const growth = Math.max(0, size - file.size);
    let held = 0;
    for (const entry of this.entries.values()) held += entry === "folder" ? 0 : entry.size;
    if (held + growth > this.limit.bytes) refuse(DISK_FULL);
    this.spend(growth);
    if (size > file.bytes.length) {
      const { bytes } = file;
      file.bytes = new Uint8Array(size * 2);
      file.bytes.set(bytes);
    }
    file.bytes.fill(0, size, file.size);
    file.size = size;
    this.unchanged = undefined;
  }

  /** To be called before work on that many bytes and files. */
  spend(bytes: number, looks: number = 0): void {
    const turnover = this.turnover + bytes + looks * BYTES_PER_LOOK;
    if (!(turnover <= this.limit.bytes * MOST_TURNOVER)) refuse(DISK_FULL);
    this.turnover = turnover;
  }

  contents(): Files {
    this.unchanged ??= Object.fromEntries(
      this.within("/").flatMap((path) => {
        const entry = this.entries.get(path) as Entry;
        this.turnover += BYTES_PER_LOOK + (entry === "folder" ? 0 : entry.size);
        return entry === "folder" ? [] : [[nameOnDisk(path), textOf(entry.bytes.subarray(0, entry.size))]];
      }),
    );
    return this.unchanged;
  }

  /** Puts an entry there, with the folders that lead to it, and raises the limit by as many. */
  private provide(path: string, entry: Entry): void {
    const old = this.find(path);
    if (old === "folder") refuse("EISDIR");
    if (!this.find(posix.dirname(path))) this.provide(posix.dirname(path), "folder");
    // The program may have the old file open.
    if (old) Object.assign(old, entry);
    else this.entries.set(path, entry);
    this.limit.entries++;
    this.unchanged = undefined;
  }
}
