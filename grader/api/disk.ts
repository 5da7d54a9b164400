import { runningTest, type SpecDisk } from "./running-test.js";

export const disk: SpecDisk = {
  write(path, text) {
    if (typeof path !== "string" || typeof text !== "string")
      throw new TypeError('give disk.write a path and a text, as in disk.write("notes.txt", "Hello")');
    runningTest().disk.write(path, text);
  },
  read: (path) => runningTest().disk.read(path),
  list: () => runningTest().disk.list(),
};
