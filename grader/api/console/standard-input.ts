import { readSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { isatty } from "node:tty";
import type { LineSource } from "./input.js";
import { readWindowsConsole } from "./windows-console.js";

const RETRY_MILLISECONDS = 20;

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Waits for some input, and gives it as UTF-8. At the end of the input it is empty. */
function readSome(): Buffer {
  if (process.platform === "win32" && isatty(0)) return readWindowsConsole();
  const buffer = Buffer.alloc(4096);
  for (;;) {
    try {
      return buffer.subarray(0, readSync(0, buffer));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows reports the end of a pipe as an error, and a terminal that does not block asks us to come back.
      if (code === "EOF" || code === "EBADF") return Buffer.alloc(0);
      if (code !== "EAGAIN" && code !== "EINTR") throw error;
      sleep(RETRY_MILLISECONDS);
    }
  }
}

/** The global that holds the one source. In a handout, several bundles have a copy of this file. */
const SHARED_LINES: unique symbol = Symbol.for("gradekit.lines");

/** The lines of standard input, whether that is a terminal, a pipe or a file, on any system. */
export function standardInputLines(): LineSource {
  // It reads ahead, so a second one would miss lines.
  const globals = globalThis as { [SHARED_LINES]?: LineSource };
  globals[SHARED_LINES] ??= startReading();
  return globals[SHARED_LINES];
}

function startReading(): LineSource {
  const decoder = new StringDecoder("utf8");
  let unread = "";
  let hasEnded = false;
  return () => {
    while (!unread.includes("\n") && !hasEnded) {
      const bytes = readSome();
      hasEnded = bytes.length === 0;
      unread += hasEnded ? decoder.end() : decoder.write(bytes);
    }
    if (unread === "") return undefined;
    const [line] = unread.split("\n", 1);
    unread = unread.slice(line.length + 1);
    // PowerShell may start a pipe with a byte-order mark.
    return line.replace(/^\ufeff/, "");
  };
}
