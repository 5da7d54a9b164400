import { isDeepEqual, isLooselyDeepEqual, isLooselyEqual } from "../../../support/deep-equal.js";

type Message = string | Error | undefined;
type Check = (...values: never[]) => unknown;

interface Details {
  message?: string;
  actual?: unknown;
  expected?: unknown;
  operator?: string;
}

class AssertionError extends Error {
  readonly code = "ERR_ASSERTION";

  constructor({ message, ...details }: Details) {
    super(message);
    Object.defineProperty(this, "name", { value: "AssertionError", writable: true, configurable: true });
    Object.assign(this, details);
  }
}

function fail(own: Message, details: Details): never {
  if (own instanceof Error) throw own;
  throw Object.assign(new AssertionError({ ...details, message: own ?? details.message }), { generatedMessage: !own });
}

function ok(value: unknown, message?: Message): void {
  if (!value) fail(message, { message: `${String(value)} == true`, actual: value, expected: true, operator: "==" });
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

async function rejectionOf(work: unknown): Promise<unknown[]> {
  try {
    await (typeof work === "function" ? work() : work);
    return [];
  } catch (error) {
    return [error];
  }
}

export type Asserts = Record<"loose" | "strict", object>;

/** `node:assert` and its strict form, for the sandbox and for specs in a browser. `complaint` words a failed comparison. */
export function assertsWith(complaint: (operator: string, values: unknown[]) => string): Asserts {
  const comparing =
    (operator: string, areEqual: (one: unknown, other: unknown) => boolean): Check =>
    (actual: unknown, expected: unknown, own?: Message): void => {
      if (areEqual(actual, expected) !== operator.startsWith("not")) return;
      const message = complaint(operator, [actual, expected]);
      fail(own, { message, actual, expected, operator });
    };

  const matching =
    (isWanted: boolean): Check =>
    (text: string, pattern: RegExp, own?: Message): void => {
      if (typeof text === "string" && pattern.test(text) === isWanted) return;
      const how = isWanted ? "did not match" : "was expected to not match";
      fail(own, { message: `The input ${how} the regular expression ${pattern}. Input:\n\n'${text}'\n` });
    };

  /** The second argument of `throws` may be a pattern, a class, a function that says yes, or the error's fields. */
  function fits(error: unknown, wanted: unknown): boolean {
    if (wanted instanceof RegExp) return wanted.test(String(error));
    if (typeof wanted === "function") {
      if (wanted.prototype && error instanceof wanted) return true;
      return wanted !== Error && !(wanted.prototype instanceof Error) && wanted(error) === true;
    }
    if (typeof wanted !== "object" || wanted === null) return true;
    return [...Object.keys(wanted), ...(wanted instanceof Error ? ["name", "message"] : [])].every((key) => {
      const [has, wants] = [error, wanted].map((owner) => Object(owner)[key]);
      return wants instanceof RegExp && typeof has === "string" ? wants.test(has) : isDeepEqual(has, wants);
    });
  }

  /** In Node's words, for a pattern and for a class. */
  function misfit(error: unknown, wanted: unknown): string {
    if (wanted instanceof RegExp)
      return `The input did not match the regular expression ${wanted}. Input:\n\n'${error}'\n`;
    if (typeof wanted !== "function" || !(wanted.prototype instanceof Error) || !(error instanceof Error))
      return `Another error was expected than ${error}`;
    return `The error is expected to be an instance of "${wanted.name}". Received "${error.constructor.name}"\n\nError message:\n\n${error.message}`;
  }

  function demandError(what: string, thrown: unknown[], wanted: unknown, own: Message): void {
    const operator = what === "exception" ? "throws" : "rejects";
    if (thrown.length === 0)
      fail(typeof wanted === "string" ? wanted : own, { message: `Missing expected ${what}.`, operator });
    if (!fits(thrown[0], wanted))
      fail(own, {
        message: misfit(thrown[0], wanted),
        actual: thrown[0],
        expected: wanted,
        operator,
      });
  }

  function forbidError(what: string, thrown: unknown[], unwanted: unknown): void {
    if (thrown.length === 0) return;
    if (!fits(thrown[0], unwanted)) throw thrown[0];
    fail(undefined, { message: `Got unwanted ${what}.\nActual message: "${Object(thrown[0]).message}"` });
  }

  const common: Record<string, Check> = {
    ok,
    strictEqual: comparing("strictEqual", Object.is),
    notStrictEqual: comparing("notStrictEqual", Object.is),
    deepStrictEqual: comparing("deepStrictEqual", isDeepEqual),
    notDeepStrictEqual: comparing("notDeepStrictEqual", isDeepEqual),
    match: matching(true),
    doesNotMatch: matching(false),
    fail: (own?: Message) => fail(own, { message: "Failed", operator: "fail" }),
    ifError(value: unknown): void {
      if (value === undefined || value === null) return;
      fail(undefined, { message: `ifError got unwanted exception: ${value instanceof Error ? value.message : value}` });
    },
    throws: (run: () => unknown, wanted?: unknown, own?: Message) =>
      demandError("exception", thrownBy(run), wanted, own),
    doesNotThrow: (run: () => unknown, unwanted?: unknown) => forbidError("exception", thrownBy(run), unwanted),
    rejects: async (work: unknown, wanted?: unknown, own?: Message) =>
      demandError("rejection", await rejectionOf(work), wanted, own),
    doesNotReject: async (work: unknown, unwanted?: unknown) =>
      forbidError("rejection", await rejectionOf(work), unwanted),
  };
  const strict = Object.assign(ok.bind(null), common, {
    equal: common.strictEqual,
    notEqual: common.notStrictEqual,
    deepEqual: common.deepStrictEqual,
    notDeepEqual: common.notDeepStrictEqual,
  });
  const loose = Object.assign(ok.bind(null), common, {
    equal: comparing("equal", isLooselyEqual),
    notEqual: comparing("notEqual", isLooselyEqual),
    deepEqual: comparing("deepEqual", isLooselyDeepEqual),
    notDeepEqual: comparing("notDeepEqual", isLooselyDeepEqual),
  });
  for (const assert of [loose, strict]) Object.assign(assert, { strict, AssertionError });
  return { loose, strict };
}
