import "./events.js";
import { equals, iterableEquality, sparseArrayEquality, typeEquality } from "@vitest/expect";
import { AssertionError, util } from "chai";
import { counted } from "./state.js";

/** `node:assert`, on the comparisons of vitest. */

type Message = string | Error | undefined;
type Test = (actual: unknown, expected: unknown) => boolean;

function demand(holds: unknown, message: Message, otherwise: () => string, values?: object): void {
  if (holds) return;
  if (message instanceof Error) throw message;
  throw new AssertionError(message ?? otherwise(), { code: "ERR_ASSERTION", ...values });
}

function comparing(relation: string, test: Test, isWanted: boolean) {
  return (actual: unknown, expected: unknown, message?: Message): void => {
    const said = (): string =>
      `expected ${util.inspect(actual)} ${isWanted ? "" : "not "}to ${relation} ${util.inspect(expected)}`;
    const values = isWanted && relation === "equal" ? { actual, expected, operator: "strictEqual" } : undefined;
    demand(test(actual, expected) === isWanted, message, said, values);
  };
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
// biome-ignore lint/suspicious/noDoubleEquals: this is what assert.equal means
const isLoose: Test = (actual, expected) => actual == expected || Object.is(actual, expected);
const loosely = (a: unknown, b: unknown): boolean | undefined =>
  isObject(a) || isObject(b) ? undefined : isLoose(a, b);
const isDeepLoose: Test = (actual, expected) => equals(actual, expected, [loosely, iterableEquality], true);
const isDeepStrict: Test = (actual, expected) =>
  equals(actual, expected, [iterableEquality, typeEquality, sparseArrayEquality], true);
const matches: Test = (text, pattern) => typeof text === "string" && (pattern as RegExp).test(text);

/** The second argument of `throws` may be a pattern, a class, a function that says yes, or the error's fields. */
function fits(error: unknown, wanted: unknown): boolean {
  if (wanted instanceof RegExp) return wanted.test(String(error));
  if (typeof wanted === "function") {
    if (wanted.prototype && error instanceof wanted) return true;
    return wanted !== Error && !(wanted.prototype instanceof Error) && wanted(error) === true;
  }
  if (!isObject(wanted)) return true;
  return [...Object.keys(wanted), ...(wanted instanceof Error ? ["name", "message"] : [])].every((key) =>
    (wanted[key] instanceof RegExp ? matches : isDeepStrict)(Object(error)[key], wanted[key]),
  );
}

function demandError(thrown: unknown[], wanted: unknown, message: Message): void {
  demand(thrown.length > 0, typeof wanted === "string" ? wanted : message, () => "expected an error, but none came");
  demand(fits(thrown[0], wanted), message, () => `expected another error than ${thrown[0]}`);
}

function thrownBy(run: () => unknown): unknown[] {
  if (typeof run !== "function") throw new TypeError("assert.throws needs a function, such as () => f(1)");
  try {
    run();
    return [];
  } catch (error) {
    return [error];
  }
}

const settled = async (work: unknown): Promise<unknown> => (typeof work === "function" ? work() : work);

function ok(value: unknown, message?: Message): void {
  demand(value, message, () => `expected ${util.inspect(value)} to be truthy`);
}

const COMMON = {
  ok,
  strictEqual: comparing("equal", Object.is, true),
  notStrictEqual: comparing("equal", Object.is, false),
  deepStrictEqual: comparing("equal", isDeepStrict, true),
  notDeepStrictEqual: comparing("equal", isDeepStrict, false),
  match: comparing("match", matches, true),
  doesNotMatch: comparing("match", matches, false),
  fail: (message?: Message): void => demand(false, message, () => "Failed"),
  ifError: (value: unknown): void => demand(value === undefined || value === null, undefined, () => `${value}`),
  throws: (run: () => unknown, wanted?: unknown, message?: Message): void =>
    demandError(thrownBy(run), wanted, message),
  doesNotThrow: (run: () => unknown): void => void run(),
  rejects: (work: unknown, wanted?: unknown, message?: Message): Promise<void> =>
    settled(work).then(
      () => demandError([], wanted, message),
      (error) => demandError([error], wanted, message),
    ),
  doesNotReject: settled,
};

function assertWith(isEqual: Test, isDeepEqual: Test): object {
  const methods: Record<string, (...values: never[]) => unknown> = {
    ...COMMON,
    equal: comparing("equal", isEqual, true),
    notEqual: comparing("equal", isEqual, false),
    deepEqual: comparing("equal", isDeepEqual, true),
    notDeepEqual: comparing("equal", isDeepEqual, false),
  };
  const entries = Object.entries(methods).map(([name, method]) => [name, counted(method)]);
  return Object.assign(counted(ok), Object.fromEntries(entries), { AssertionError });
}

export const strictAssert: object = assertWith(Object.is, isDeepStrict);
export const looseAssert: object = assertWith(isLoose, isDeepLoose);
for (const assert of [strictAssert, looseAssert]) Object.assign(assert, { strict: strictAssert });
