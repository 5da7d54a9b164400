import type { SpecDisk } from "../../api/running-test.js";
import { type Files, nameOnDisk, Volume } from "./files/volume.host.js";

export type { Files };

/** Each file that differs, with its new text. One that is gone has none. */
export function changesBetween(before: Files, after: Files): [path: string, text: string | undefined][] {
  if (before === after) return [];
  const [old, now] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  const paths = [...new Set([...old.keys(), ...now.keys()])].sort();
  return paths.filter((path) => old.get(path) !== now.get(path)).map((path) => [path, now.get(path)]);
}

/** The files that a student's code can see. They exist in memory alone. */
export class Disk implements SpecDisk {
  /** The file that the spec read last, and all that the disk then held, for the feedback to show. */
  lastRead: { path: string; among: Files } | undefined;
  private opened: Volume | undefined;

  /** `aliases` are real folders that mean the working folder, for trusted code that knows where it really is. */
  constructor(
    private files: Files = {},
    private readonly aliases: string[] = [],
  ) {}

  /** Most checks never use a file, so the file system is started only for those that do. */
  get volume(): Volume {
    this.opened ??= new Volume(this.files, this.aliases);
    return this.opened;
  }

  /** The same object until something is changed. */
  contents(): Files {
    return this.opened?.contents() ?? this.files;
  }

  replaceContents(files: Files): void {
    this.files = files;
    this.opened = undefined;
  }

  /** Puts a file there for the code to find. It takes none of the space that the code may use. */
  write(path: string, text: string): void {
    if (this.opened) this.opened.put(nameOnDisk(path), text);
    else this.files = { ...this.files, [nameOnDisk(path)]: text };
  }

  read(path: string): string | undefined {
    const [name, files] = [nameOnDisk(path), this.contents()];
    this.lastRead = { path: name, among: files };
    return Object.hasOwn(files, name) ? files[name] : undefined;
  }

  list(): string[] {
    return Object.keys(this.contents()).sort();
  }
}
