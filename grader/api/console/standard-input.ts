import { readSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import type { LineSource } from "./input.js";

const RETRY_MILLISECONDS = 20;

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

function readSome(buffer: Buffer): number {
  for (;;) {
    try {
      return readSync(0, buffer);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows reports the end of a pipe as an error, and a terminal that does not block asks us to come back.
      if (code === "EOF" || code === "EBADF") return 0;
      if (code !== "EAGAIN" && code !== "EINTR") throw error;
      sleep(RETRY_MILLISECONDS);
    }
  }
}

let shared: LineSource | undefined;

/** The lines of standard input, whether that is a terminal, a pipe or a file, on any system. */
export function standardInputLines(): LineSource {
  // It reads ahead, so a second one would miss lines.
  shared ??= startReading();
  return shared;
}

function startReading(): LineSource {
  const decoder = new StringDecoder("utf8");
  const buffer = Buffer.alloc(4096);
  let unread = "";
  let hasEnded = false;
  return () => {
    while (!unread.includes("\n") && !hasEnded) {
      const length = readSome(buffer);
      hasEnded = length === 0;
      unread += hasEnded ? decoder.end() : decoder.write(buffer.subarray(0, length));
    }
    if (unread === "") return undefined;
    const [line] = unread.split("\n", 1);
    unread = unread.slice(line.length + 1);
    // PowerShell may start a pipe with a byte-order mark.
    return line.replace(/^\ufeff/, "");
  };
}
