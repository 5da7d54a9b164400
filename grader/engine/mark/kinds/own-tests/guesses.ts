import { groupBy } from "../../../../support/group-by.js";
import { hasFailed, type TestOutcome } from "./test-run.js";

/** Fewer wrong answers than this, beside right ones to the same calls, may be honest mistakes. */
const LEAST_WRONG_ANSWERS = 3;
/** A loop that makes this many wrong tests, and two for each right one, is not a table with a mistake in it. */
const LEAST_WRONG_IN_A_LOOP = 20;

function placeOf({ key }: TestOutcome): string {
  return key.replace(/ \d+$/, "");
}

function wrongAmong(outcomes: readonly TestOutcome[]): TestOutcome[] {
  return outcomes.filter(({ thrown, asserts }) => thrown && asserts);
}

/** Of tests that make the same calls. One wrong answer from another line is no more than a test that was left behind. */
function triesAnswers(alike: readonly TestOutcome[]): boolean {
  const [right, wrong] = [alike.filter((one) => !hasFailed(one)), wrongAmong(alike)];
  return right.length > 0 && (wrong.length > 1 || right.some((one) => wrong.map(placeOf).includes(placeOf(one))));
}

/**
 * The passing tests that are only one of several answers to the same question. A test that fails costs nothing, so
 * otherwise to expect every possible answer would catch every fault.
 */
export function guessesAmong(outcomes: readonly TestOutcome[]): TestOutcome[] {
  const calling = outcomes.filter(({ calls }) => calls);
  const contested = [...groupBy(calling, ({ calls }) => calls).values()].filter(triesAnswers).flat();
  const loops = [...groupBy(outcomes, placeOf).values()].filter(
    (all) => wrongAmong(all).length >= Math.max(LEAST_WRONG_IN_A_LOOP, (2 * all.length) / 3),
  );
  const suspect = [...(wrongAmong(contested).length < LEAST_WRONG_ANSWERS ? [] : contested), ...loops.flat()];
  return [...new Set(suspect)].filter((one) => !hasFailed(one));
}
