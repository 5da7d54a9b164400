import * as runner from "@vitest/runner";
import type { Mock } from "@vitest/spy";
import { hasClassNamed } from "../../course/provided-classes.js";
import type { Check } from "./check.js";
import { type Listed, testsIn } from "./listing.js";

const CONFIG = {
  root: "/",
  setupFiles: [],
  tags: [],
  passWithNoTests: true,
  allowOnly: false,
  sequence: { seed: 0, hooks: "stack", setupFiles: "list" },
  maxConcurrency: 1,
  // The sandbox counts steps. A limit on time would let a busy machine lower a mark.
  testTimeout: 0,
  hookTimeout: 0,
  retry: 0,
} as unknown as runner.VitestRunnerConfig;

const { beforeAll, afterAll, beforeEach, afterEach, onTestFinished } = runner;
/** A hook's second argument is a limit on time, and is left out. */
const HOOKS = Object.fromEntries(
  Object.entries({ beforeAll, afterAll, beforeEach, afterEach, onTestFinished }).map(([name, hook]) => [
    name,
    (body: () => void) => hook(body),
  ]),
);

/** What a spec imports from vitest to register its tests, when they are to go through vitest's runner. */
export const REGISTERING = { describe: runner.describe, test: runner.test, ...HOOKS };

export interface Running {
  /** Registers the file's tests. */
  load(): void;
  expect: object;
  /** The positions of the tests to run. It is asked once they are registered. */
  positions(): number[];
  /** Gives the check in which a test is to run, with its `beforeEach` and `afterEach`. */
  begin(): Check;
  end(check: Check): void;
}

/** The titles of the `describe` whose body is running, and of those around it, the outermost first. */
export function suitesBeingFilled(): string[] {
  const titlesOf = (suite: runner.Suite | undefined): string[] => (suite ? [...titlesOf(suite.suite), suite.name] : []);
  return titlesOf(runner.getCurrentSuite().suite).filter(Boolean);
}

/** A hook may clear a mock before its failure is put into words. */
function asItIsNow(subject: unknown): unknown {
  if (typeof subject !== "function" || !("_isMockFunction" in subject)) return subject;
  const { mock, getMockName } = subject as unknown as Mock;
  const name = getMockName();
  return { mock: { calls: [...mock.calls] }, getMockName: () => name };
}

/** Caught here, an error keeps its values. Vitest's runner would turn them into text, and slowly. */
export async function runBody(check: Check, body: () => unknown): Promise<void> {
  try {
    await check.run(body);
  } catch (value) {
    // A matcher from `expect.extend` has a class of error of its own.
    if (hasClassNamed(value, "JestExtendError")) Object.assign(value as Error, { name: "AssertionError" });
    check.error = { value };
    if (check.lastAssertion) check.lastAssertion.subject = asItIsNow(check.lastAssertion.subject);
  }
}

/** Throws a `UserError` for what cannot be graded with. */
export async function listOnRunner(file: string, load: () => void): Promise<Pick<Listed, "suites" | "title">[]> {
  const [collected] = await runner.collectTests([file], { config: CONFIG, importFile: load });
  return testsIn(collected, file).map(({ suites, title }) => ({ suites, title }));
}

function tasksIn(task: runner.Task): runner.Task[] {
  return [task, ...(task.type === "suite" ? task.tasks.flatMap(tasksIn) : [])];
}

/** Runs some of a file's tests. It gives the message of an error outside them, in a `describe` or a `beforeAll`, if any. */
export async function runOnRunner(file: string, running: Running): Promise<string | undefined> {
  const chosen = new Set<runner.Task>();
  let check: Check;
  let cleanUp = (): unknown => undefined;
  const [result] = await runner.startTests([file], {
    config: CONFIG,
    importFile: running.load,
    extendTaskContext: (context) => Object.assign(context, { expect: running.expect }),
    onCleanupWorkerContext: (callback) => {
      cleanUp = callback;
    },
    onCollected([collected]) {
      const tests = tasksIn(collected).filter(
        ({ type, mode }) => type === "test" && mode !== "skip" && mode !== "todo",
      );
      for (const position of running.positions()) chosen.add(tests[position]);
      for (const task of tasksIn(collected)) if (!tasksIn(task).some((inner) => chosen.has(inner))) task.mode = "skip";
    },
    onBeforeTryTask() {
      check = running.begin();
    },
    runTask: (test) => runBody(check, runner.getFn(test)),
    onAfterRunTask(test) {
      if (!chosen.has(test)) return;
      const [inHook] = test.result?.errors ?? [];
      if (inHook) check.error ??= { value: check.calls.at(-1)?.thrown ?? new Error(inHook.message) };
      running.end(check);
    },
  });
  // Without this the runner keeps something of every run.
  await cleanUp();
  const [error] = tasksIn(result).flatMap((task) => (task.type === "suite" && task.result?.errors) || []);
  return error && `${error.message}`;
}
