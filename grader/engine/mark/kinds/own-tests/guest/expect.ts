import "./events.js";
import * as vitest from "@vitest/expect";
import * as chai from "chai";
import { counted, state, unavailable } from "./state.js";

type Matcher = (...values: unknown[]) => unknown;

const SNAPSHOTS = ["toMatch", "toMatchInline", "toMatchFile", "toThrowErrorMatching", "toThrowErrorMatchingInline"];

// The proxy only words the error for a misspelled matcher, and it slows every assertion.
chai.config.useProxy = false;
for (const plugin of [vitest.JestExtend, vitest.JestChaiExpect, vitest.JestAsymmetricMatchers]) chai.use(plugin);
for (const start of SNAPSHOTS) chai.Assertion.addMethod(`${start}Snapshot`, unavailable(`${start}Snapshot`));

// `expect(x)` alone asserts nothing, so it is the matchers that are counted. All of chai's own end in `assert`.
const matchers = chai.Assertion.prototype as unknown as Record<string, Matcher>;
for (const name of Object.getOwnPropertyNames(matchers))
  if (/^to[A-Z]|^assert$/.test(name)) matchers[name] = counted(matchers[name]);

export function expect(subject: unknown, message?: string): Chai.Assertion {
  if (state.running) state.running.expects++;
  const assertion = chai.expect(subject, message);
  chai.util.flag(assertion, "vitest-test", state.running);
  return assertion;
}

function extend(added: Record<string, Matcher>): void {
  const entries = Object.entries(added).map(([name, matcher]) => [name, counted(matcher)]);
  Reflect.get(chai.expect, "extend").call(chai.expect, expect, Object.fromEntries(entries));
}

function demandCalls(isRight: (made: number) => boolean, wanted: string): void {
  const { running } = state;
  running?.afterwards.push(() => chai.assert(isRight(running.expects), `expected ${wanted} assertions`));
}

Object.assign(expect, chai.expect, Reflect.get(globalThis, vitest.ASYMMETRIC_MATCHERS_OBJECT), {
  extend,
  assert: chai.assert,
  // Whether a test goes on after a failure changes nothing about its having failed.
  soft: expect,
  poll: unavailable("expect.poll"),
  unreachable: (message = "this line should not be reached"): never => chai.assert.fail(message),
  assertions: (wanted: number): void => demandCalls((made) => made === wanted, `${wanted}`),
  hasAssertions: (): void => demandCalls((made) => made > 0, "some"),
});
Reflect.set(globalThis, vitest.GLOBAL_EXPECT, expect);
vitest.setState({ assertionCalls: 0 }, expect as never);
extend(vitest.customMatchers as Record<string, Matcher>);
