import { Input, type Reader, SHARED_INPUT } from "./input.js";
import { standardInputLines } from "./standard-input.js";

/** What a check types, or else the real standard input. */
function input(): Reader {
  const globals = globalThis as { [SHARED_INPUT]?: Reader };
  globals[SHARED_INPUT] ??= new Input(standardInputLines());
  return globals[SHARED_INPUT];
}

/** Reads what is typed. Each read waits until there is something to read. All scanners share one input. */
export class Scanner {
  // biome-ignore lint/complexity/noUselessConstructor: lets `new Scanner(process.stdin)` type-check
  constructor(_source?: unknown) {}

  /** The next word: blanks and line ends before it are skipped. */
  next(): string {
    return input().next();
  }

  /** The next line or, after `next()`, the rest of the same line. */
  nextLine(): string {
    return input().nextLine();
  }

  /** Waits for another word, and says whether one came before the input ended. */
  hasNext(): boolean {
    return input().hasNext();
  }

  /** Waits for another line, and says whether one came before the input ended. */
  hasNextLine(): boolean {
    return input().hasNextLine();
  }

  /** Does nothing: the input stays open. */
  close(): void {}
}
