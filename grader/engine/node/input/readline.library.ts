import type { Surroundings } from "../capability.js";
import { moduleOf } from "../lacking.js";
import { Interface, type InterfaceOptions, PromisesInterface } from "../streams/readline.js";
import { type Keyboard, StandardInput } from "./stdin.js";

export interface Readers {
  stdin: StandardInput;
  readline: object;
  promises: object;
  /** Forgets the questions that were asked, and opens again what was closed. */
  reopen(): void;
}

function done(...values: unknown[]): boolean {
  const callback = values.at(-1);
  if (typeof callback === "function") queueMicrotask(callback as () => void);
  return true;
}

/** `process.stdin`, `node:readline` and `node:readline/promises`. */
export function createReaders(keyboard: Keyboard, around: Surroundings): Readers {
  const stdin = new StandardInput(around, keyboard);
  const made: Interface[] = [];
  const membersWith = (Class: typeof Interface): object => ({
    Interface: Class,
    createInterface(first: InterfaceOptions | InterfaceOptions["input"], output?: InterfaceOptions["output"]) {
      const options = first && "input" in first ? first : { input: first, output };
      // Under plain vitest, code that runs before a conversation finds the real one.
      const isStandard = Object.getOwnPropertyDescriptor(options.input ?? {}, "fd")?.value === 0;
      const shown = options.output && { write: (text: string) => process.stdout.write(text) };
      const reader = new Class(around, isStandard ? { ...options, input: stdin, output: shown } : options);
      if (isStandard) made.push(reader);
      return reader;
    },
  });
  const promises = moduleOf("readline/promises", membersWith(PromisesInterface), around);
  const cursor = { clearLine: done, clearScreenDown: done, cursorTo: done, moveCursor: done };
  return {
    stdin,
    promises,
    readline: moduleOf("readline", { ...membersWith(Interface), ...cursor, promises }, around),
    reopen() {
      stdin.reopen();
      for (const reader of made) reader.reopen();
    },
  };
}
