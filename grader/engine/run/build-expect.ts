import { customMatchers, JestAsymmetricMatchers, JestChaiExpect, JestExtend } from "@vitest/expect";
import * as chai from "chai";

/** Vitest's `expect` without vitest's runner. Specs use it on the host, and students' tests in the sandbox. */

export type Matcher = (...values: unknown[]) => unknown;

export interface Expect {
  (subject: unknown, message?: string): Chai.Assertion;
  extend(matchers: Record<string, Matcher>): void;
}

interface Setting {
  /** Called for each `expect(...)`. It gives the assertion, and the list for its promise if it has to be awaited. */
  begin(subject: unknown, message?: string): { assertion: Chai.Assertion; promises?: PromiseList };
  /** Gives a function to stand for something of vitest's that is not there. */
  unavailable(what: string): () => unknown;
}

/** `resolves` and `rejects` add their promise, and take it out again once it has settled. */
type PromiseList = Pick<Promise<unknown>[], "push" | "indexOf">;

const SNAPSHOTS = ["toMatch", "toMatchInline", "toMatchFile", "toThrowErrorMatching", "toThrowErrorMatchingInline"];
const NEED_THE_RUNNER = ["soft", "poll"];

export function buildExpect({ begin, unavailable }: Setting): Expect {
  // The proxy only words the error for a misspelled matcher, and it slows every assertion.
  chai.config.useProxy = false;
  for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);
  for (const start of SNAPSHOTS) chai.Assertion.addMethod(`${start}Snapshot`, unavailable(`${start}Snapshot`));
  const start = (subject: unknown, message?: string): Chai.Assertion => {
    const { assertion, promises } = begin(subject, message);
    chai.util.flag(assertion, "vitest-test", promises && { promises });
    return assertion;
  };
  const expect: Expect = Object.assign(start, chai.expect, {
    extend: (matchers: object): void => Reflect.get(chai.expect, "extend").call(chai.expect, expect, matchers),
    unreachable: (message = "this line should not be reached"): never => chai.assert.fail(message),
    ...Object.fromEntries(NEED_THE_RUNNER.map((name) => [name, unavailable(`expect.${name}`)])),
  });
  expect.extend(customMatchers as Record<string, Matcher>);
  return expect;
}

/** The matcher that was last called on this very assertion. Only those of Jest's kind have a name. */
export function matcherOf(assertion: Chai.Assertion): { name: string; negated: boolean } {
  return { name: chai.util.flag(assertion, "_name"), negated: !!chai.util.flag(assertion, "negate") };
}
