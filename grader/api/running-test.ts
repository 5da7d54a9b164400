import type { Dialogue, Transcript } from "./conversation/transcript.js";

/** The files that the student's code sees. Each test starts with just the assignment's `data` files. */
export interface SpecDisk {
  /** Makes or replaces a file, and the folders that lead to it. */
  write(path: string, text: string): void;
  /** The file's text, or `undefined` if there is no such file. */
  read(path: string): string | undefined;
  /** The path of every file, in alphabetical order. */
  list(): string[];
}

/** What stands behind `converse`, `answerWith`, `sourceText` and `disk` while one test of a spec runs. */
export interface RunningTest {
  converse(dialogue: Dialogue, entry: unknown): Transcript | Promise<Transcript>;
  answerWith(answers: Dialogue["answers"]): void;
  sourceText(file: string): string;
  disk: SpecDisk;
}

let running: RunningTest | undefined;

/** The grader calls this before each check, and `targets/vitest/` does under plain vitest. */
export function setRunningTest(test: RunningTest): void {
  running = test;
}

export function runningTest(): RunningTest {
  if (!running) throw new Error("converse, answerWith, sourceText and disk work only inside a test");
  return running;
}
