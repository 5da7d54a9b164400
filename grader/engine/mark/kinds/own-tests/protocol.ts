import type { Parcel } from "../../../sandbox/values/wire.js";

/** What passes between the judge and the test runner inside the sandbox. */

/** The global by which the additions to a student's tests reach the runner. */
export const RUNNER = "gradekitTests";
/** The student's test files are modules whose names, and frames in a stack trace, start with this. */
export const TESTS_FOLDER = "tests/";
export const MOST_TESTS = 2_000;
/** The runner sends this note when a test has called the code very often. Any other is the number of a statement that begins. */
export const BUSY = "busy";

export interface Thrown {
  /** Empty where what was thrown is no error. */
  name: string;
  message: string;
  stack: string;
  /** What an assertion of equality expected, and what it got. */
  values?: Parcel;
}

/** The runner reports one of these, and waits to be asked for the next. So each test has a budget of its own. */
export type Progress =
  /** The files and all their `describe`s have been run. */
  | { topic: "loaded"; asserts: boolean; thrown?: Thrown }
  /** It is answered with whether to run the test. A subtest begins before its parent ends. */
  | { topic: "begins"; title: string; stack: string }
  | { topic: "ends"; asserts: boolean; isSkipped: boolean; thrown?: Thrown; calls?: string }
  | { topic: "done"; hasOnly: boolean; hasTooMany: boolean; usesCode?: boolean };
