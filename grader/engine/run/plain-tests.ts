/**
 * Most specs are only `describe`, `test`, `test.each` and `test.for`. Those leave vitest's runner nothing to do but call
 * each body in turn, and its bookkeeping for that is slow: see docs/performance.md. So this finds the bodies.
 */

export type TestBody = (context: object) => unknown;
type Callback = (...values: unknown[]) => unknown;

/** These can be called from a body, where it is too late to choose the runner. */
const HOOK = /\b((before|after)(Each|All)|onTestFinished)\b/;

/** The function of `test(title, body)`, if it takes no more than these parameters: a further one is vitest's context. */
function plainBody([body, ...options]: unknown[], parameters: number): Callback {
  if (typeof body === "function" && body.length <= parameters && options.length === 0) return body as Callback;
  throw new TypeError("This needs vitest's runner.");
}

export function usesHooks(code: string): boolean {
  return HOOK.test(code);
}

/** Stands in for vitest while a spec loads. Whatever it lacks, such as `.skip` or `.extend`, makes `collect` throw. */
export class PlainTests {
  private found: ({ body: TestBody } | { title: unknown; fill: Callback })[] = [];

  readonly describe = (title: unknown, ...rest: unknown[]): void => {
    this.found.push({ title, fill: plainBody(rest, 0) });
  };

  readonly test = Object.assign((_title: unknown, ...rest: unknown[]) => this.add(plainBody(rest, 0)), {
    for: this.tabled(1, (body, row) => (context) => body(row, context)),
    each: this.tabled(
      Infinity,
      (body, row, rows) => () => (rows.every(Array.isArray) ? body(...(row as [])) : body(row)),
    ),
  });

  /** The tests that `load` registers, in vitest's order, within the outermost `describe`s that are wanted. */
  async collect(load: Callback, isWanted: (title: unknown) => boolean = () => true): Promise<TestBody[]> {
    const found: typeof this.found = [];
    this.found = found;
    await load();
    const bodies: TestBody[] = [];
    // As in vitest, a `describe` is filled only after the code around it has finished.
    for (const one of found) {
      if ("body" in one) bodies.push(one.body);
      else if (isWanted(one.title)) bodies.push(...(await this.collect(one.fill)));
    }
    return bodies;
  }

  private add(body: TestBody): void {
    this.found.push({ body });
  }

  private tabled(parameters: number, bind: (body: Callback, row: unknown, rows: unknown[]) => TestBody): Callback {
    return (rows, ...templateValues) => {
      if (!Array.isArray(rows) || templateValues.length > 0) throw new TypeError("This needs vitest's runner.");
      return (_title: unknown, ...rest: unknown[]): void => {
        const body = plainBody(rest, parameters);
        for (const row of rows) this.add(bind(body, row, rows));
      };
    };
  }
}
