import { sharedInput } from "./input.js";

/** Reads what is typed. Each read waits until there is something to read. All scanners share one input. */
export class Scanner {
  // biome-ignore lint/complexity/noUselessConstructor: lets `new Scanner(process.stdin)` type-check
  constructor(_source?: unknown) {}

  /** The next word: blanks and line ends before it are skipped. */
  next(): string {
    return sharedInput().next();
  }

  /** The next line or, after `next()`, the rest of the same line. */
  nextLine(): string {
    return sharedInput().nextLine();
  }

  /** Waits for another word, and says whether one came before the input ended. */
  hasNext(): boolean {
    return sharedInput().hasNext();
  }

  /** Waits for another line, and says whether one came before the input ended. */
  hasNextLine(): boolean {
    return sharedInput().hasNextLine();
  }

  /** Does nothing: the input stays open. */
  close(): void {}
}
