import { Console } from "node:console";
import { Writable } from "node:stream";

/** Node's own console, with all that it prints handed to `write` at once. */
export function consoleWritingTo(write: (text: string) => void): Console {
  const stream = Object.assign(new Writable(), {
    write(text: string): boolean {
      write(text);
      return true;
    },
  });
  return new Console({ stdout: stream, colorMode: false, ignoreErrors: false });
}
