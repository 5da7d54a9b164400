import { type Disk, nameOnDisk } from "./disk.js";
import { nativeRun } from "./native/run.js";
import { sandboxHook } from "./sandbox-hook.js";

/** The files that the student's code sees. Each test starts with just the assignment's `data` files. */
export interface SpecDisk {
  /** Makes or replaces a file, and the folders that lead to it. */
  write(path: string, text: string): void;
  /** The file's text, or `undefined` if there is no such file. */
  read(path: string): string | undefined;
  /** The path of every file, in alphabetical order. */
  list(): string[];
}

function current(): Disk {
  return sandboxHook.disk ?? nativeRun().disk;
}

export const disk: SpecDisk = {
  write(path, text) {
    if (typeof path !== "string" || typeof text !== "string")
      throw new TypeError('give disk.write a path and a text, as in disk.write("notes.txt", "Hello")');
    current().put(nameOnDisk(path), text);
  },
  read(path) {
    const [name, files] = [nameOnDisk(path), current().contents()];
    current().lastRead = { path: name, among: files };
    return Object.hasOwn(files, name) ? files[name] : undefined;
  },
  list: () => Object.keys(current().contents()).sort(),
};
