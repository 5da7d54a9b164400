import { writeSync } from "node:fs";
import { sleep } from "../../api/console/standard-input.js";
import { printable } from "../../support/text.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with the escape character
const COLOUR_CODE = /(\u001b\[[\d;]{0,40}m)/;
const PLAIN_AGAIN = "\u001b[0m";

/** The program keeps this thread busy, so a prompt that waited in a stream's buffer would never be shown. */
function writeNow(text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(1, bytes, done);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EPIPE") process.exit();
      if (code !== "EAGAIN") throw error;
      sleep(5);
    }
  }
}

/** Shows a student's output. Colours pass on a terminal; codes that could move, retitle or query it never do. */
export function terminalWriter(): (text: string) => void {
  if (!process.stdout.isTTY) return (text) => writeNow(printable(text));
  process.on("exit", () => process.stdout.write(PLAIN_AGAIN));
  // Node writes to a terminal at once, and on Windows only its stream gets the encoding right.
  return (text) => {
    const pieces = text.split(COLOUR_CODE).map((piece, at) => (at % 2 === 1 ? piece : printable(piece)));
    process.stdout.write(pieces.join(""));
  };
}
