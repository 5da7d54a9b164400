import { runningTest } from "./running-test.js";

/** The text of one of the student's files, for a test about how it is written. It is empty if the file was not handed in. */
export function sourceText(file: string): string {
  return runningTest().sourceText(file);
}
