import type { Dialogue, Transcript } from "./conversation/transcript.js";
import type { SpecDisk } from "./disk.js";

/** What stands behind `converse`, `answerWith` and `disk` while one test of a spec runs. */
export interface RunningTest {
  converse(dialogue: Dialogue, entry: unknown): Transcript | Promise<Transcript>;
  answerWith(answers: Dialogue["answers"]): void;
  disk: SpecDisk;
}

let running: RunningTest | undefined;

/** The grader calls this before each check, and `targets/vitest/` does under plain vitest. */
export function setRunningTest(test: RunningTest): void {
  running = test;
}

export function runningTest(): RunningTest {
  if (!running) throw new Error("converse, answerWith and disk work only inside a test");
  return running;
}
