import { groupBy } from "../../../../support/group-by.js";
import { hasFailed, type TestOutcome } from "./test-run.js";

/** Fewer wrong answers than this, beside right ones to the same questions, may be slips of the pen. */
const LEAST_WRONG_ANSWERS = 3;

/** The calls that a test makes. One that makes none looks at answers from outside, so its own line has to do. */
function questionOf({ calls, key }: TestOutcome): string {
  return calls || key.replace(/ \d+$/, "");
}

/**
 * The passing tests that are only one of several answers to the same question. A test that fails costs nothing, so
 * otherwise to expect every possible answer would catch every fault.
 */
export function guessesAmong(outcomes: readonly TestOutcome[]): TestOutcome[] {
  const isWrong = ({ thrown, asserts }: TestOutcome): boolean => !!thrown && asserts;
  const contested = [...groupBy(outcomes, questionOf).values()]
    .filter((all) => all.some(isWrong) && !all.every(hasFailed))
    .flat();
  return contested.filter(isWrong).length < LEAST_WRONG_ANSWERS ? [] : contested.filter((one) => !hasFailed(one));
}
