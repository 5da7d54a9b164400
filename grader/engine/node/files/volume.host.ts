import { createRequire } from "node:module";
import { posix } from "node:path";
import type * as memfs from "memfs";
import type { Files } from "../disk.js";
import { ROOM } from "./protocol.js";

/** All the reading and writing together may come to this many times the disk's size. That bounds the time it takes. */
const MOST_TURNOVER = 32;
/** Looking at a file takes about as long as copying this many bytes. */
const BYTES_PER_LOOK = 1000;

export class DiskFull extends Error {}

interface Entry {
  path: string;
  /** A folder has none. */
  size?: number;
}

/** A file system in memory, with limited room. */
export class Volume {
  readonly fs: memfs.Volume;
  private readonly limit = { ...ROOM };
  /** Never less than what is held. Nothing is taken off until it is over the limit, and then all is counted anew. */
  private held = { bytes: 0, entries: 0 };
  private turnover = 0;
  private unchanged: Files | undefined;

  constructor(
    private readonly folder: string,
    files: Files,
    private readonly aliases: string[],
  ) {
    this.fs = new (createRequire(import.meta.url)("memfs") as typeof memfs).Volume();
    for (const path of [folder, "/tmp"]) this.fs.mkdirSync(path, { recursive: true });
    for (const [path, text] of Object.entries(files)) this.put(path, text);
    this.held = this.count();
    this.limit.entries = ROOM.entries + this.held.entries;
    this.unchanged = files;
  }

  /** The absolute form of a path. */
  locate(path: string): string {
    const alias = this.aliases.find(
      (folder) => path.startsWith(folder) && /^([/\\]|$)/.test(path.slice(folder.length)),
    );
    return posix.resolve(this.folder, alias ? `.${path.slice(alias.length).replaceAll("\\", "/")}` : path);
  }

  /** Adds a file of the teacher's, and the room for it. */
  put(path: string, text: string): void {
    this.fs.mkdirSync(posix.dirname(this.locate(path)), { recursive: true });
    this.fs.writeFileSync(this.locate(path), text);
    for (const account of [this.limit, this.held]) {
      account.bytes += Buffer.byteLength(text);
      account.entries++;
    }
    this.unchanged = undefined;
  }

  /** To be called before every change, with what it may add. Throws if there is no room for that. */
  makeRoom(bytes: number, entries: number = 0): void {
    const fits = (): boolean =>
      this.held.bytes + bytes <= this.limit.bytes && this.held.entries + entries <= this.limit.entries;
    this.spend(bytes);
    if (!fits()) this.held = this.count();
    if (!fits()) throw new DiskFull();
    this.held = { bytes: this.held.bytes + bytes, entries: this.held.entries + entries };
    this.unchanged = undefined;
  }

  /** To be called before work on that many bytes and files. */
  spend(bytes: number, looks: number = 0): void {
    const turnover = this.turnover + bytes + looks * BYTES_PER_LOOK;
    if (!(turnover <= this.limit.bytes * MOST_TURNOVER)) throw new DiskFull();
    this.turnover = turnover;
  }

  contents(): Files {
    this.unchanged ??= Object.fromEntries(
      this.entriesIn("/").flatMap(({ path, size }) => {
        if (size === undefined) return [];
        this.turnover += size;
        const name = path.startsWith(`${this.folder}/`) ? path.slice(this.folder.length + 1) : path;
        return [[name, `${this.fs.readFileSync(path, "utf8")}`]];
      }),
    );
    return this.unchanged;
  }

  private count(): { bytes: number; entries: number } {
    const entries = this.entriesIn("/");
    return { bytes: entries.reduce((sum, { size = 0 }) => sum + size, 0), entries: entries.length };
  }

  private entriesIn(folder: string): Entry[] {
    return this.fs.readdirSync(folder).flatMap((name) => {
      const path = posix.join(folder, `${name}`);
      const stats = this.fs.statSync(path);
      this.turnover += BYTES_PER_LOOK;
      return stats.isDirectory() ? [{ path }, ...this.entriesIn(path)] : [{ path, size: Number(stats.size) }];
    });
  }
}
