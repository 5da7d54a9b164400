import * as vitestExpect from "@vitest/expect";
import * as chai from "chai";
import { boundedMessages } from "./bounded-messages.js";
import type { Check } from "./check.js";

const { ASYMMETRIC_MATCHERS_OBJECT, GLOBAL_EXPECT, JestAsymmetricMatchers, JestChaiExpect, JestExtend } = vitestExpect;

// The proxy only words the error for a misspelled matcher, and it slows every assertion.
chai.config.useProxy = false;
chai.use(boundedMessages);
chai.use(JestExtend);
chai.use(JestChaiExpect);
chai.use(JestAsymmetricMatchers);

const NOT_AVAILABLE = ["assertions", "hasAssertions", "soft", "poll"];

export function unavailable(what: string, remedy = "use a plain expect on what the student's code gives"): () => never {
  return () => {
    throw new Error(`${what} is not available when grading; ${remedy}`);
  };
}

/** Vitest's `expect`, which also tells the running check what each assertion is about. */
export function createExpect(current: () => Check | undefined): object {
  const push = (promise: Promise<unknown>): void => {
    promise.catch(() => {});
    current()?.promised.push(promise);
  };
  // `resolves` and `rejects` record their promises in this list of the test that an assertion is flagged with.
  const promises = { push, indexOf: () => -1 };
  const expect = (subject: unknown, message?: string): Chai.Assertion => {
    const assertion = chai.expect(subject);
    const matcher = (): { name: string; negated: boolean } => ({
      name: chai.util.flag(assertion, "_name"),
      negated: !!chai.util.flag(assertion, "negate"),
    });
    chai.util.flag(assertion, "vitest-test", { promises });
    const check = current();
    if (check) check.lastAssertion = { subject, message, matcher };
    return assertion;
  };
  const extend = (matchers: object): void => Reflect.get(chai.expect, "extend").call(chai.expect, expect, matchers);
  Object.assign(expect, chai.expect, Reflect.get(globalThis, ASYMMETRIC_MATCHERS_OBJECT), {
    extend,
    unreachable: (message?: string): never => chai.assert.fail(message),
    ...Object.fromEntries(NOT_AVAILABLE.map((name) => [name, unavailable(`expect.${name}`)])),
  });
  Reflect.set(globalThis, GLOBAL_EXPECT, expect);
  vitestExpect.setState({ assertionCalls: 0 }, expect as never);
  extend(vitestExpect.customMatchers);
  return expect;
}

for (const start of ["toMatch", "toMatchInline", "toMatchFile", "toThrowErrorMatching", "toThrowErrorMatchingInline"]) {
  chai.Assertion.addMethod(`${start}Snapshot`, unavailable(`${start}Snapshot`));
}

export const { assert } = chai;
