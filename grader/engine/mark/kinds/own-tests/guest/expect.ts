import "./events.js";
import * as chai from "chai";
import { buildExpect, type Expect, type Matcher } from "../../../../run/build-expect.js";
import { counted, state, unavailable } from "./state.js";

export const expect: Expect = buildExpect({
  unavailable,
  begin(subject, message) {
    if (state.running) state.running.expects++;
    return { assertion: chai.expect(subject, message), promises: state.running?.promises };
  },
});

// `expect(x)` alone asserts nothing, so it is the matchers that are counted. All of chai's own end in `assert`.
const matchers = chai.Assertion.prototype as unknown as Record<string, Matcher>;
for (const name of Object.getOwnPropertyNames(matchers))
  if (/^to[A-Z]|^assert$/.test(name)) matchers[name] = counted(matchers[name]);

function demandCalls(isRight: (made: number) => boolean, wanted: string): void {
  const { running } = state;
  running?.afterwards.push(() => chai.assert(isRight(running.expects), `expected ${wanted} assertions`));
}

const { extend } = expect;
Object.assign(expect, {
  extend: (added: Record<string, Matcher>): void =>
    extend(Object.fromEntries(Object.entries(added).map(([name, matcher]) => [name, counted(matcher)]))),
  assert: chai.assert,
  // Whether a test goes on after a failure changes nothing about its having failed.
  soft: expect,
  assertions: (wanted: number): void => demandCalls((made) => made === wanted, `${wanted}`),
  hasAssertions: (): void => demandCalls((made) => made > 0, "some"),
});
