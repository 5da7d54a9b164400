import { createRequire } from "node:module";
import * as runner from "@vitest/runner";
import type { Assignment } from "../assignment/assignment.js";
import { type Bundle, bundleFactory, STUDENT_MODULE } from "../assignment/bundle.js";
import type { AssignmentDefinition } from "../assignment/definition.js";
import * as api from "../index.js";
import { stage } from "../spec/converse.js";
import { UserError } from "../support/user-error.js";
import type { Attempt } from "./attempt.js";
import { Check } from "./check.js";
import { assert, createExpect, unavailable } from "./expect.js";
import { studentModule } from "./student-module.js";

/** A test of a spec. `suites` are the titles of the `describe`s around it, the outermost first. */
export interface Listed {
  file: string;
  hidden: boolean;
  suites: string[];
  title: string;
}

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

/** What vitest allows of a test, but would make a mark depend on more than the student's code. */
function unfitOption({ timeout, concurrent, fails, retry, repeats }: runner.Test): string | undefined {
  const options = { "a time-out": timeout, ".concurrent": concurrent, ".fails": fails, retry, repeats };
  return Object.entries(options).find(([, value]) => value)?.[0];
}

function testsIn(
  task: runner.Task,
  file: string,
  suites: string[] = [],
): (Omit<Listed, "hidden"> & { task: runner.Test })[] {
  const error = task.result?.errors?.[0];
  if (error && (task.type === "suite" || /\.only/.test(error.message))) {
    if (/\.only/.test(error.message)) throw new UserError(`${file} has a .only, which skips the rest. Take it out.`);
    const isUnimported = /^(describe|test|it) is not defined/.test(error.message);
    const remedy = isUnimported ? 'Import it from "vitest".' : "Mend that, and try again.";
    throw new UserError(`${file} fails outside its tests: ${error.message}. ${remedy}`);
  }
  const unfit = task.type === "test" && unfitOption(task);
  if (unfit)
    throw new UserError(`${file}: the test "${task.name}" has ${unfit}, which grading cannot use. Take it out.`);
  if (task.type === "test")
    return task.mode === "skip" || task.mode === "todo" ? [] : [{ file, suites, title: task.name, task }];
  return task.tasks.flatMap((inner) => testsIn(inner, file, inner.type === "suite" ? [...suites, inner.name] : suites));
}

/** Runs an assignment's specs on vitest's own runner, within this process, against whatever is in the sandbox. */
export class Specs {
  private readonly freshBundle: () => Bundle;
  private readonly expect = createExpect(() => this.check);
  private check: Check | undefined;
  /** While a file's top level runs: the only `describe` to register. */
  private wantedPart: string | undefined;

  constructor(assignment: Assignment) {
    const { describe, test, it, beforeAll, afterAll, beforeEach, afterEach, onTestFinished } = runner;
    const selective = new Proxy(describe, {
      apply: (target, self, args) =>
        this.wantedPart && args[0] !== this.wantedPart ? undefined : Reflect.apply(target, self, args),
    });
    const vi = new Proxy({}, { get: (_, key) => unavailable(`vi.${String(key)}`) });
    // A hook's second argument is a limit on time.
    const hooks = Object.fromEntries(
      Object.entries({ beforeAll, afterAll, beforeEach, afterEach, onTestFinished }).map(([name, hook]) => [
        name,
        (body: () => void) => hook(body),
      ]),
    );
    const modules: Record<string, object> = {
      vitest: { describe: selective, suite: selective, test, it, ...hooks, expect: this.expect, assert, vi },
      gradekit: api,
      [STUDENT_MODULE]: studentModule(assignment, () => this.currentCheck()),
    };
    const require = (name: string): unknown =>
      modules[name] ?? (name === "gradekit/scanner" ? {} : createRequire(import.meta.url)(name));
    this.freshBundle = bundleFactory(assignment.code, require);
  }

  definition(): AssignmentDefinition {
    return this.freshBundle().definition();
  }

  async list(): Promise<Listed[]> {
    const bundle = this.freshBundle();
    const files = await runner.collectTests(
      bundle.specs.map(({ file }) => file),
      this.runnerFor(bundle),
    );
    return bundle.specs.flatMap(({ file, hidden }, at) =>
      testsIn(files[at], file).map(({ suites, title }) => ({ file, hidden, suites, title })),
    );
  }

  /** Runs the tests of one part, which are in these files. The checks come in the order of `list`. */
  async run(part: string, files: string[], attempt: Attempt): Promise<Check[]> {
    const checks = new Map<runner.Test, Check>();
    let cleanUp = (): unknown => undefined;
    const results = await runner.startTests(files, {
      ...this.runnerFor(this.freshBundle(), part),
      onCleanupWorkerContext: (callback) => {
        cleanUp = callback;
      },
      onBeforeTryTask: (test) => {
        this.check?.end();
        const check = new Check(attempt);
        checks.set(test, check);
        this.check = check;
        stage.play = (dialogue) => check.converse(dialogue);
      },
      // Caught here, an error keeps its values. The runner would turn them into text, and slowly.
      runTask: async (test) => {
        const check = checks.get(test) as Check;
        try {
          await runner.getFn(test)();
          for (const assertion of check.promised) await assertion;
        } catch (value) {
          check.error = { value };
        }
      },
    });
    this.check?.end();
    this.check = undefined;
    // Without this the runner keeps something of every run.
    await cleanUp();
    const tests = results
      .flatMap((result, at) => testsIn(result, files[at]))
      .filter(({ suites }) => suites[0] === part);
    return tests.map(({ task }) => {
      const check = checks.get(task) as Check;
      if (check.breakdown) throw check.breakdown;
      const [inHook] = task.result?.errors ?? [];
      if (inHook) check.error ??= { value: check.calls.at(-1)?.thrown ?? new Error(inHook.message) };
      return check;
    });
  }

  private currentCheck(): Check {
    if (!this.check) throw new Error("the student's code can be called only in a test or a beforeEach");
    return this.check;
  }

  private runnerFor(bundle: Bundle, part?: string): runner.VitestRunner {
    return {
      config: CONFIG,
      extendTaskContext: (context) => Object.assign(context, { expect: this.expect }),
      importFile: (file) => {
        this.wantedPart = part;
        try {
          bundle.specs.find((spec) => spec.file === file)?.load();
        } finally {
          this.wantedPart = undefined;
        }
      },
    };
  }
}
