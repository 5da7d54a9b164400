import { createRequire } from "node:module";
import * as runner from "@vitest/runner";
import { sandboxHook } from "../../api/conversation/converse.js";
import type { AssignmentDefinition } from "../../api/definition.js";
import * as api from "../../api/index.js";
import { type Bundle, bundleFactory, STUDENT_MODULE } from "../../course/bundle.js";
import { type Assignment, studentFiles } from "../../model/assignment.js";
import type { Attempt } from "./attempt.js";
import { Check } from "./check.js";
import { assert, createExpect, unavailable } from "./expect.js";
import { type Listed, testsIn } from "./listing.js";
import { PlainTests, type TestBody, usesHooks } from "./plain-tests.js";
import { studentModule } from "./student-module.js";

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

/** Vitest takes a function or a class for a title too. */
function isTitled(title: unknown, part: string): boolean {
  return (typeof title === "function" ? title.name : title) === part;
}

function load(bundle: Bundle, file: string): void {
  bundle.specs.find((spec) => spec.file === file)?.load();
}

/** Caught here, an error keeps its values. Vitest's runner would turn them into text, and slowly. */
async function runBody(check: Check, body: () => unknown): Promise<void> {
  try {
    await body();
    for (const assertion of check.promised) await assertion;
  } catch (value) {
    check.error = { value };
  }
}

/** Runs an assignment's specs, within this process, against whatever is in the sandbox. */
export class Specs {
  private readonly freshBundle: () => Bundle;
  private readonly freshPlainBundle: () => Bundle;
  private readonly plainTests = new PlainTests();
  private readonly expect = createExpect(() => this.check);
  private check: Check | undefined;
  /** For each check that is still to run. */
  private solutionSteps: number[] = [];
  /** While a file's top level runs: the only `describe` to register. */
  private wantedPart: string | undefined;
  /** The files in which `PlainTests` finds as many tests as vitest does. */
  private readonly plainFiles = new Set<string>();

  constructor(private readonly assignment: Assignment) {
    const describe = new Proxy(runner.describe, {
      apply: (target, self, args) =>
        this.wantedPart && !isTitled(args[0], this.wantedPart) ? undefined : Reflect.apply(target, self, args),
    });
    const { test, beforeAll, afterAll, beforeEach, afterEach, onTestFinished } = runner;
    // A hook's second argument is a limit on time.
    const hooks = Object.fromEntries(
      Object.entries({ beforeAll, afterAll, beforeEach, afterEach, onTestFinished }).map(([name, hook]) => [
        name,
        (body: () => void) => hook(body),
      ]),
    );
    this.freshBundle = this.bundlesWith({ describe, test }, hooks);
    this.freshPlainBundle = this.bundlesWith(this.plainTests);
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
    const listed: Listed[] = [];
    const hasHooks = usesHooks(this.assignment.code);
    for (const [at, { file, hidden }] of bundle.specs.entries()) {
      const tests = testsIn(files[at], file);
      listed.push(...tests.map(({ suites, title }) => ({ file, hidden, suites, title })));
      if (hasHooks) continue;
      const plain = await this.plainTests.collect(() => load(this.freshPlainBundle(), file)).catch(() => undefined);
      if (plain?.length === tests.length) this.plainFiles.add(file);
    }
    return listed;
  }

  /** Runs the tests of one part, which are in these files. The checks come in the order of `list`. */
  async run(part: string, files: string[], attempt: Attempt, solutionSteps: number[] = []): Promise<Check[]> {
    this.solutionSteps = [...solutionSteps];
    const isPlain = files.every((file) => this.plainFiles.has(file));
    const checks = await (isPlain ? this.runPlainly(part, files, attempt) : this.runOnRunner(part, files, attempt));
    this.check?.end();
    this.check = undefined;
    for (const { breakdown } of checks) if (breakdown) throw breakdown;
    return checks;
  }

  private async runPlainly(part: string, files: string[], attempt: Attempt): Promise<Check[]> {
    const bundle = this.freshPlainBundle();
    const bodies: TestBody[] = [];
    const isOfPart = (title: unknown): boolean => isTitled(title, part);
    for (const file of files) bodies.push(...(await this.plainTests.collect(() => load(bundle, file), isOfPart)));
    const checks: Check[] = [];
    for (const body of bodies) {
      const check = this.begin(attempt);
      checks.push(check);
      await runBody(check, () => body({ expect: this.expect }));
    }
    return checks;
  }

  private async runOnRunner(part: string, files: string[], attempt: Attempt): Promise<Check[]> {
    const checks = new Map<runner.Test, Check>();
    let cleanUp = (): unknown => undefined;
    const results = await runner.startTests(files, {
      ...this.runnerFor(this.freshBundle(), part),
      onCleanupWorkerContext: (callback) => {
        cleanUp = callback;
      },
      onBeforeTryTask: (test) => void checks.set(test, this.begin(attempt)),
      runTask: (test) => runBody(checks.get(test) as Check, runner.getFn(test)),
    });
    // Without this the runner keeps something of every run.
    await cleanUp();
    const tests = results
      .flatMap((result, at) => testsIn(result, files[at]))
      .filter(({ suites }) => suites[0] === part);
    return tests.map(({ task }) => {
      const check = checks.get(task) as Check;
      const [inHook] = task.result?.errors ?? [];
      if (inHook) check.error ??= { value: check.calls.at(-1)?.thrown ?? new Error(inHook.message) };
      return check;
    });
  }

  private begin(attempt: Attempt): Check {
    this.check?.end();
    const check = new Check(attempt, this.solutionSteps.shift());
    this.check = check;
    sandboxHook.disk = check.disk;
    sandboxHook.play = (dialogue) => check.converse(dialogue);
    return check;
  }

  private currentCheck(): Check {
    if (!this.check) throw new Error("the student's code can be called only in a test or a beforeEach");
    return this.check;
  }

  private bundlesWith({ describe, test }: { describe: unknown; test: unknown }, hooks: object = {}): () => Bundle {
    const vi = new Proxy({}, { get: (_, key) => unavailable(`vi.${String(key)}`) });
    const modules: Record<string, object> = {
      vitest: { describe, suite: describe, test, it: test, ...hooks, expect: this.expect, assert, vi },
      gradekit: api,
      "gradekit/scanner": {},
    };
    for (const file of studentFiles(this.assignment))
      modules[STUDENT_MODULE + file] = studentModule(this.assignment, file, () => this.currentCheck());
    return bundleFactory(this.assignment.code, (name) => modules[name] ?? createRequire(import.meta.url)(name));
  }

  private runnerFor(bundle: Bundle, part?: string): runner.VitestRunner {
    return {
      config: CONFIG,
      extendTaskContext: (context) => Object.assign(context, { expect: this.expect }),
      importFile: (file) => {
        this.wantedPart = part;
        try {
          load(bundle, file);
        } finally {
          this.wantedPart = undefined;
        }
      },
    };
  }
}
