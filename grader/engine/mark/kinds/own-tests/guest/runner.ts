import { packCopies } from "../../../../sandbox/values/table.js";
import { MOST_TESTS, type Progress, type Thrown } from "../protocol.js";
import { contextFor } from "./context.js";
import { type Body, declared, newScope, type Scope, type Task } from "./declare.js";
import { noteAssertion, type Running, state } from "./state.js";

/** Hands the host some progress, and waits for its answer. */
export type Report = (progress: Progress) => Promise<boolean>;

interface Suite {
  task?: Task;
  scope: Scope;
  children: (Task | Suite)[];
  /** Its `beforeAll`s, which run with the first of its tests. */
  started?: Promise<void>;
}

const LONGEST_TEXT = 5_000;

function describeThrown(error: unknown): Thrown {
  const { name = "", message = String(error), stack = "", actual, expected, operator, showDiff } = Object(error);
  const texts = {
    name: `${name}`,
    message: `${message}`.slice(0, LONGEST_TEXT),
    stack: `${stack}`.slice(0, LONGEST_TEXT),
  };
  const isOfEquality = showDiff !== false && /^(strictE|deepStrictE|deepE|e)qual$/.test(operator);
  try {
    return isOfEquality ? { ...texts, values: packCopies([expected, actual]) } : texts;
  } catch {
    return texts;
  }
}

/** With a second parameter, a function of node:test says that it is finished by calling that. */
function finished(body: Body, context: object): unknown {
  if (body.length < 2) return body(context);
  return new Promise<void>((resolve, reject) => {
    body(context, (error: unknown) => {
      if (!error) return resolve();
      noteAssertion();
      reject(error);
    });
  });
}

/** A hook may give back a function that undoes it. */
async function setUp(hooks: Body[], context: object, undoers: Body[]): Promise<void> {
  for (const hook of hooks) {
    const undo = await finished(hook, context);
    if (typeof undo === "function") undoers.push(undo as Body);
  }
}

/** Runs the student's tests one after another, in one world, so that they share variables as they do under vitest. */
export class Runner {
  /** The statement outside the tests that is running. */
  private statement = -1;

  constructor(
    private readonly report: Report,
    private readonly announce: (statement: number) => void,
  ) {}

  reach(statement: number): void {
    this.statement = statement;
    this.announce(statement);
  }

  async run(load: () => unknown): Promise<void> {
    let [root, thrown]: [Suite?, Thrown?] = [];
    try {
      root = await this.collect(load);
    } catch (error) {
      thrown = describeThrown(error);
    }
    await this.report({ topic: "loaded", asserts: state.assertions > 0, thrown });
    if (root) await this.runSuite(root, []);
    await this.report({ topic: "done", hasOnly: declared.hasOnly, hasTooMany: declared.count > MOST_TESTS });
  }

  /** As under vitest, a `describe`'s function runs once the code around it has finished. */
  private async collect(body: Body, task?: Task): Promise<Suite> {
    const found: [Task, number][] = [];
    const suite: Suite = { task, scope: newScope((one) => void found.push([one, this.statement])), children: [] };
    declared.scope = suite.scope;
    await body();
    for (const [child, statement] of found) {
      if (child.isSuite) this.reach(statement);
      suite.children.push(child.isSuite ? await this.collect(child.body, child) : child);
    }
    return suite;
  }

  private async runSuite(suite: Suite, around: Suite[]): Promise<void> {
    const path = [...around, suite];
    for (const child of suite.children)
      await ("scope" in child ? this.runSuite(child, path) : this.runTest(child, path));
    // An assertion in one of these counts as a test of its own.
    for (const body of suite.started ? suite.scope.hooks.afterAll.toReversed() : [])
      await this.runTest({ title: "afterAll", body, isSuite: false, mustFail: false, stack: "" }, []);
  }

  private async runTest(task: Task, path: Suite[]): Promise<void> {
    const title = [...path.flatMap((suite) => suite.task?.title ?? []), task.title].join(" > ").slice(0, LONGEST_TEXT);
    if (!(await this.report({ topic: "begins", title, stack: task.stack }))) return;
    const [before, outerTest, outerScope] = [state.assertions, state.running, declared.scope];
    const running: Running = { promises: [], afterwards: [], isSkipped: false, expects: 0 };
    state.running = running;
    const errors = await this.errorsOf(task, path, running);
    [state.running, declared.scope] = [outerTest, outerScope];
    const failures = !task.mustFail ? errors : errors.length > 0 ? [] : [new Error("it is marked to fail, and passed")];
    const thrown = failures.length > 0 ? describeThrown(failures[0]) : undefined;
    await this.report({ topic: "ends", asserts: state.assertions > before, isSkipped: running.isSkipped, thrown });
  }

  /** Runs a test with its hooks and its subtests. A subtest that fails does not fail it, but is reported by itself. */
  private async errorsOf(task: Task, path: Suite[], running: Running): Promise<unknown[]> {
    let queue: Promise<unknown> = Promise.resolve();
    const runSubtest = async (sub: Task): Promise<void> =>
      sub.isSuite ? this.runSuite(await this.collect(sub.body, sub), [own]) : this.runTest(sub, [own]);
    const own: Suite = { task, children: [], scope: newScope((sub) => (queue = queue.then(() => runSubtest(sub)))) };
    declared.scope = own.scope;
    const context = contextFor(task.title, running, own.scope);
    const errors: unknown[] = [];
    const note = (error: unknown): void => void errors.push(error);
    const attempt = async (step: Body): Promise<unknown> => finished(step, context);
    await attempt(async () => {
      for (const suite of path) {
        suite.started ??= setUp(suite.scope.hooks.beforeAll, context, suite.scope.hooks.afterAll);
        await suite.started;
      }
      for (const { scope } of path) await setUp(scope.hooks.beforeEach, context, running.afterwards);
      await finished(task.body, context);
      await Promise.all(running.promises);
    }).catch(note);
    for (let awaited: unknown; awaited !== queue; await queue.catch(note)) awaited = queue;
    const afterEach = path.flatMap(({ scope }) => scope.hooks.afterEach).reverse();
    for (const step of [...own.scope.hooks.afterAll, ...afterEach, ...running.afterwards])
      await attempt(step).catch(note);
    return errors;
  }
}
