import { runningTest } from "./running-test.js";

/** The files that the student's code sees. Each test starts with just the assignment's `data` files. */
export interface SpecDisk {
  /** Makes or replaces a file, and the folders that lead to it. */
  write(path: string, text: string): void;
  /** The file's text, or `undefined` if there is no such file. */
  read(path: string): string | undefined;
  /** The path of every file, in alphabetical order. */
  list(): string[];
}

export const disk: SpecDisk = {
  write(path, text) {
    if (typeof path !== "string" || typeof text !== "string")
      throw new TypeError('give disk.write a path and a text, as in disk.write("notes.txt", "Hello")');
    runningTest().disk.write(path, text);
  },
  read: (path) => runningTest().disk.read(path),
  list: () => runningTest().disk.list(),
};
