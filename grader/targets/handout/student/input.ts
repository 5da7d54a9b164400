import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { Readable } from "node:stream";
import { isatty } from "node:tty";
import { standardInputLines } from "../../../api/console/standard-input.js";
import { areReadersIdle, closeReaders, watchReaders } from "./readers.js";

/** Makes the ways of reading input behave on the student's machine as they do in the checks. */

const LOOK_EVERY_MILLISECONDS = 300;
const LEFT_OPEN =
  "\nYour program has finished, but its readline interface was still open. Call its close() after the last question.";

/** Windows has no /dev/stdin, and Node fails to read all of a terminal once `process.stdin` has been used. */
function readWholeInputAnywhere(): void {
  fs.readFileSync = new Proxy(fs.readFileSync, {
    apply(read, self, [path, options]) {
      if (path !== 0 && path !== "/dev/stdin") return Reflect.apply(read, self, [path, options]);
      const [takeLine, encoding] = [standardInputLines(), typeof options === "string" ? options : options?.encoding];
      let text = "";
      for (let line = takeLine(); line !== undefined; line = takeLine()) text += `${line}\n`;
      return encoding ? Buffer.from(text).toString(encoding) : Buffer.from(text);
    },
  });
  syncBuiltinESMExports();
}

/** Node hands over piped lines all at once, and those that no question is waiting for are lost. So each waits its turn. */
function typePipedLines(): void {
  const stdin = Object.assign(new Readable({ read() {} }), { fd: 0, ref: () => stdin, unref: () => stdin });
  Object.defineProperty(process, "stdin", { value: stdin, configurable: true });
  let hasEnded = false;
  // Node says this whenever the program has nothing left to do.
  process.on("beforeExit", () => {
    const isRead = stdin.readableFlowing || stdin.listenerCount("readable") > 0;
    if (hasEnded || stdin.destroyed || !isRead) return;
    const line = areReadersIdle() ? undefined : standardInputLines()();
    hasEnded = line === undefined;
    setImmediate(() => stdin.push(hasEnded ? null : `${line}\n`));
  });
}

/** At a terminal, a reader that is left open would keep a finished program running without a word. */
function closeForgottenReaders(): void {
  const timer = setInterval(() => {
    const isBusy = process
      .getActiveResourcesInfo()
      .some((resource) => resource !== "TTYWrap" && resource !== "PipeWrap");
    if (isBusy || !areReadersIdle()) return;
    console.error(LEFT_OPEN);
    closeReaders();
  }, LOOK_EVERY_MILLISECONDS);
  timer.unref();
}

export function prepareInput(): void {
  watchReaders();
  readWholeInputAnywhere();
  if (isatty(0)) closeForgottenReaders();
  else typePipedLines();
}
