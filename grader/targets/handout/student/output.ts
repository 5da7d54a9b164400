import { writeSync } from "node:fs";
import { sleep } from "../../../api/console/standard-input.js";

const RETRY_MILLISECONDS = 2;
/** How the systems say that nobody reads any more. */
const READER_HAS_GONE = ["EPIPE", "EOF", "ECONNRESET", "ENOTCONN"];

function writeAll(descriptor: number, bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      if (READER_HAS_GONE.includes(code)) process.exit();
      if (code !== "EAGAIN" && code !== "EINTR") throw error;
      sleep(RETRY_MILLISECONDS);
    }
  }
}

/**
 * Node keeps what a pipe cannot take until the program pauses, which a loop never does. So printing is made to wait for
 * the reader, and the program ends when the reader does, as `head` will.
 */
export function prepareOutput(): void {
  for (const stream of [process.stdout, process.stderr].filter(({ isTTY }) => !isTTY)) {
    stream._writev = undefined;
    stream._write = (chunk, encoding, done) => {
      writeAll(stream.fd, typeof chunk === "string" ? Buffer.from(chunk, encoding) : chunk);
      done();
    };
  }
}
