import * as chai from "chai";
import type { Assertion, Check } from "./check.js";

/** Describes a failure of chai's `assert` or of `node:assert` as that of an `expect` is described. */

/** The matcher that each of their functions amounts to. */
function matcherFor(name: string): ReturnType<Assertion["matcher"]> {
  if (/^(deepStrict|deep|strict|)equal$/i.test(name)) return { name: "toEqual", negated: false };
  if (/^(throws?|rejects)$/i.test(name)) return { name: "toThrow", negated: false };
  return { name, negated: /^(not|doesNot|isNot)/.test(name) };
}

const ofChaiErrors = new WeakMap<object, Assertion>();

function noting(name: string, run: () => unknown, [subject, , last]: unknown[]): unknown {
  try {
    return run();
  } catch (error) {
    const matcher = matcherFor(name);
    const message = matcher.name === "toEqual" && typeof last === "string" ? last : undefined;
    if (error instanceof chai.AssertionError) ofChaiErrors.set(error, { subject, message, matcher: () => matcher });
    throw error;
  }
}

/** Chai's `assert`, which also notes what each failure was about. */
export const assert: object = new Proxy(chai.assert, {
  apply: (target, _self, args) => noting("ok", () => Reflect.apply(args[1] ? target : target.ok, target, args), args),
  get(target, key) {
    const member = Reflect.get(target, key);
    if (typeof member !== "function" || !Object.hasOwn(target, key)) return member;
    return (...args: unknown[]) => noting(String(key), () => member(...args), args);
  },
});

type NodesAssert = ((value: unknown, message?: unknown) => void) & { strictEqual(one: unknown, other: unknown): void };

/** To word a failure of `assert(value)`, Node looks at the stack, and a worker records none. */
export function withOwnWordsForOk(nodes: NodesAssert): object {
  const ok = (value: unknown, message?: unknown): void =>
    value || message ? nodes(value, message) : nodes.strictEqual(value, true);
  return new Proxy(nodes, {
    apply: (_target, _self, [value, message]) => ok(value, message),
    get(target, key) {
      const member = Reflect.get(target, key);
      return key === "ok" ? ok : key === "strict" ? withOwnWordsForOk(member) : member;
    },
  });
}

type NodesError = Error & { code?: string; actual?: unknown; operator?: string; generatedMessage?: boolean };

/** The assertion that threw this error, as far as that is known. */
export function assertionBehind(error: NodesError | undefined, check: Check): Assertion | undefined {
  if (error?.code !== "ERR_ASSERTION") return (error && ofChaiErrors.get(error)) ?? check.lastAssertion;
  const { actual, operator = "", generatedMessage, message } = error;
  // Node gives "==" for both `assert.equal` and `assert.ok`, which expects true.
  const matcher = matcherFor(operator === "==" ? "equal" : operator);
  // Some versions add their own account of the difference below the teacher's words.
  const own = generatedMessage || matcher.name === "toThrow" ? undefined : message.split("\n")[0];
  return { subject: actual, message: own, matcher: () => matcher };
}
