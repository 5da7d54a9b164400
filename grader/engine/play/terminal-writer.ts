import { printable } from "../../support/text.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with the escape character
const COLOUR_CODE = /(\u001b\[[\d;]{0,40}m)/;
const PLAIN_AGAIN = "\u001b[0m";

/** Shows a student's output. Colours pass on a terminal; codes that could move, retitle or query it never do. */
export function terminalWriter(): (text: string) => void {
  if (!process.stdout.isTTY) return (text) => void process.stdout.write(printable(text));
  process.on("exit", () => process.stdout.write(PLAIN_AGAIN));
  return (text) => {
    const pieces = text.split(COLOUR_CODE).map((piece, at) => (at % 2 === 1 ? piece : printable(piece)));
    process.stdout.write(pieces.join(""));
  };
}
