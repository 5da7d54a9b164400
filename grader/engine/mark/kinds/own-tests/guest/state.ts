/** A test while it runs. */
export interface Running {
  /** Where `resolves` and `rejects` leave their promises, in case the test forgets to await them. */
  promises: Promise<unknown>[];
  /** What is to be done once its body has finished. */
  afterwards: (() => unknown)[];
  isSkipped: boolean;
  /** How often it has called `expect`. */
  expects: number;
}

export const state: {
  /** How many assertions have been made so far. */
  assertions: number;
  running?: Running;
  /** The tests have used the code under test at all. */
  usesCode: boolean;
  /** The first calls of that code since the last report. */
  calls: string;
  callCount: number;
  /** These two tell the host. The runner sets them. */
  stopFor(lacking: string): unknown;
  noteBusy(): void;
} = { assertions: 0, usesCode: false, calls: "", callCount: 0, stopFor() {}, noteBusy() {} };

export function noteAssertion(): void {
  state.assertions++;
}

/** The same function, with each call of it counted as an assertion. */
export function counted<Args extends unknown[], Value>(assert: (...args: Args) => Value): (...args: Args) => Value {
  return function (this: unknown, ...args) {
    state.assertions++;
    return assert.apply(this, args);
  };
}

/** Something of vitest's that the sandbox lacks. To use it stops the test, and leaves the mark to the teacher. */
export function unavailable(what: string): () => unknown {
  return () => state.stopFor(what);
}
