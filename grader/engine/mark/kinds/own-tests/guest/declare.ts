import { MOST_TESTS } from "../protocol.js";
import { rowsOf, titleFor } from "./tables.js";

/** `describe`, `test` and the hooks. vitest and node:test differ so little that one set of them serves for both. */

export type Body = (...values: unknown[]) => unknown;
const HOOKS = ["beforeAll", "afterAll", "beforeEach", "afterEach"] as const;
const FLAGS = ["skip", "todo", "only", "fails", "concurrent", "sequential"] as const;
type Flags = Partial<Record<(typeof FLAGS)[number], unknown>>;

/** A test, or a `describe`. */
export interface Task {
  title: string;
  body: Body;
  isSuite: boolean;
  mustFail: boolean;
  /** Where it was declared. */
  stack: string;
}

/** What declarations are added to: a `describe`, or a running test that has subtests. */
export interface Scope {
  add(task: Task): unknown;
  hooks: Record<(typeof HOOKS)[number], Body[]>;
}

export const declared: { scope?: Scope; hasOnly: boolean; count: number } = { hasOnly: false, count: 0 };

export function newScope(add: Scope["add"]): Scope {
  return { add, hooks: { beforeAll: [], afterAll: [], beforeEach: [], afterEach: [] } };
}

/** The title, the options and the function may come in any order, and any of them may be left out. */
function declare(isSuite: boolean, given: Flags, args: unknown[], scope: Scope | undefined): unknown {
  const body = args.findLast((arg) => typeof arg === "function") as Body | undefined;
  const flags: Flags = { ...given, ...(args.find((arg) => typeof arg === "object") as Flags) };
  if (!body || flags.skip || flags.todo || ++declared.count > MOST_TESTS) return Promise.resolve();
  declared.hasOnly ||= !!flags.only;
  const title = typeof args[0] === "function" ? args[0].name : typeof args[0] === "object" ? "" : String(args[0]);
  return Promise.resolve(scope?.add({ title, body, isSuite, mustFail: !!flags.fails, stack: `${new Error().stack}` }));
}

/** Without `scope`, it adds to whichever is being run. */
export function declarer(isSuite: boolean, scope?: Scope, flags: Flags = {}): Body {
  const one: Body = (...args) => declare(isSuite, flags, args, scope ?? declared.scope);
  const flagged = (more: Flags): Body => declarer(isSuite, scope, { ...flags, ...more });
  const forRows =
    (spreads: boolean) =>
    (table: unknown[], ...cells: unknown[]) =>
    (title: unknown, ...rest: unknown[]): void => {
      const rows = rowsOf(table, cells);
      const areSpread = spreads && rows.every(Array.isArray);
      for (const [index, row] of rows.slice(0, MOST_TESTS + 1).entries()) {
        const bound = (body: Body): Body =>
          areSpread ? () => body(...(row as unknown[])) : (context) => body(row, spreads ? undefined : context);
        one(titleFor(title, row, index), ...rest.map((arg) => (typeof arg === "function" ? bound(arg as Body) : arg)));
      }
    };
  for (const flag of FLAGS) Object.defineProperty(one, flag, { get: () => flagged({ [flag]: true }) });
  return Object.assign(one, {
    each: forRows(true),
    for: forRows(false),
    skipIf: (skip: unknown) => flagged({ skip }),
    runIf: (runs: unknown) => flagged({ skip: !runs }),
  });
}

export function hookDeclarers(scope?: Scope): Record<string, (hook: Body) => void> {
  const [beforeAll, afterAll, beforeEach, afterEach] = HOOKS.map(
    (name) => (hook: Body) => void (scope ?? declared.scope)?.hooks[name].push(hook),
  );
  return { beforeAll, afterAll, beforeEach, afterEach, before: beforeAll, after: afterAll };
}
