import type { Dialogue } from "./conversation/transcript.js";
import { runningTest } from "./running-test.js";

class InTurn {
  constructor(readonly values: unknown[]) {}
}

/** Answers for a provided function to give one after another. After the last it starts again. */
export function inTurn(...values: [unknown, ...unknown[]]): unknown {
  return new InTurn(values);
}

export function listsOf(answers: Record<string, unknown>): Dialogue["answers"] {
  return Object.fromEntries(
    Object.entries(answers).map(([name, one]) => [name, one instanceof InTurn ? [...one.values] : [one]]),
  );
}

/** Fixes what provided functions answer in the calls that this test goes on to make: `answerWith({ rollDie: inTurn(6, 2) })`. */
export function answerWith(answers: Record<string, unknown>): void {
  runningTest().answerWith(listsOf(answers));
}
