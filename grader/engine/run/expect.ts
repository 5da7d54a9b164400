import * as chai from "chai";
import { boundedMessages } from "./bounded-messages.js";
import { buildExpect, type Matcher, matcherOf } from "./build-expect.js";
import type { Check } from "./check.js";

chai.use(boundedMessages);
// Chai would write "[ Array(5) ]" for any value of more than 40 characters.
chai.config.truncateThreshold = 120;

export function unavailable(what: string): () => never {
  return () => {
    throw new Error(`${what} is not available when grading; use a plain expect on what the student's code gives`);
  };
}

const ABOUT_CALLS = [
  "toBeCalledWith",
  "toBeCalledTimes",
  "toHaveBeenCalledTimes",
  ...["Called", "LastCalled", "NthCalled", "CalledExactlyOnce"].map((how) => `toHaveBeen${how}With`),
];

/** These matchers put what they wanted only into their message. */
function keepingWantedArguments({ Assertion }: Chai.ChaiStatic): void {
  for (const name of ABOUT_CALLS)
    Assertion.overwriteMethod(
      name,
      (matcher: Matcher) =>
        function (this: unknown, ...expected: unknown[]) {
          try {
            return Reflect.apply(matcher, this, expected);
          } catch (error) {
            throw Object.assign(error as Error, { expected });
          }
        },
    );
}

/** How often each check has called `expect`. */
const made = new WeakMap<Check, number>();

/** Fails the check at its end, unless it has called `expect` as often as is wanted. */
function demandCount(check: Check | undefined, isWanted: (count: number) => boolean): void {
  const atTheEnd = (resolve: () => void, reject: (error: Error) => void): unknown => {
    if (!check || isWanted(made.get(check) ?? 0)) return resolve();
    const message = "The check waited for an error or a callback, and that did not come as often as it should.";
    check.lastAssertion = { subject: undefined, message, matcher: () => ({ name: "assertions", negated: false }) };
    return reject(new chai.AssertionError(message));
  };
  // biome-ignore lint/suspicious/noThenProperty: unlike a promise, this runs only when the check awaits it
  check?.promised.push({ then: atTheEnd } as Promise<unknown>);
}

/** Vitest's `expect`, which also tells the running check what each assertion is about. */
export function createExpect(current: () => Check | undefined): object {
  const push = (promise: Promise<unknown>): number => {
    promise.catch(() => {});
    return current()?.promised.push(promise) ?? 0;
  };
  // A promise is never found again, and so stays with the check even if it has failed by the end.
  const promises = { push, indexOf: () => -1 };
  const expect = buildExpect({
    unavailable,
    begin(subject, message) {
      const assertion = chai.expect(subject);
      const check = current();
      if (check) made.set(check, (made.get(check) ?? 0) + 1);
      if (check) check.lastAssertion = { subject, message, matcher: () => matcherOf(assertion) };
      return { assertion, promises };
    },
  });
  chai.use(keepingWantedArguments);
  return Object.assign(expect, {
    assertions: (wanted: number) => demandCount(current(), (count) => count === wanted),
    hasAssertions: () => demandCount(current(), (count) => count > 0),
  });
}

export { assert } from "./asserts.js";
