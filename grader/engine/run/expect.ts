import * as chai from "chai";
import { boundedMessages } from "./bounded-messages.js";
import { buildExpect, matcherOf } from "./build-expect.js";
import type { Check } from "./check.js";

chai.use(boundedMessages);
// Chai would write "[ Array(5) ]" for any value of more than 40 characters.
chai.config.truncateThreshold = 120;

export function unavailable(what: string, remedy = "use a plain expect on what the student's code gives"): () => never {
  return () => {
    throw new Error(`${what} is not available when grading; ${remedy}`);
  };
}

/** Vitest's `expect`, which also tells the running check what each assertion is about. */
export function createExpect(current: () => Check | undefined): object {
  const push = (promise: Promise<unknown>): number => {
    promise.catch(() => {});
    return current()?.promised.push(promise) ?? 0;
  };
  // A promise is never found again, and so stays with the check even if it has failed by the end.
  const promises = { push, indexOf: () => -1 };
  return buildExpect({
    unavailable,
    begin(subject, message) {
      const assertion = chai.expect(subject);
      const check = current();
      if (check) check.lastAssertion = { subject, message, matcher: () => matcherOf(assertion) };
      return { assertion, promises };
    },
  });
}

export { assert } from "./asserts.js";
