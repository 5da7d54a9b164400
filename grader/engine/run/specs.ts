import type { AssignmentDefinition } from "../../api/definition.js";
import * as api from "../../api/index.js";
import { setRunningTest } from "../../api/running-test.js";
import { type Bundle, bundleFactory, studentModuleFor } from "../../course/bundle.js";
import { type Assignment, studentFiles } from "../../model/assignment.js";
import { groupBy } from "../../support/group-by.js";
import { AssignmentFault } from "../../support/user-error.js";
import type { Platform } from "../platform.js";
import { withOwnWordsForOk } from "./asserts.js";
import { Check } from "./check.js";
import { assert, createExpect } from "./expect.js";
import { INERT } from "./inert.js";
import type { Listed } from "./listing.js";
import { createVi } from "./mocks.js";
import type { PartRun } from "./part-run.js";
import { PlainTests, type TestBody, usesHooks } from "./plain-tests.js";
import { listOnRunner, REGISTERING, runBody, runOnRunner, suitesBeingFilled } from "./runner.js";
import { SpecGlobals } from "./spec-globals.js";
import { studentModule } from "./student-module.js";

/** A test to run, with how many steps the solution takes in it. */
export type ToRun = Listed & { solutionSteps?: number };

interface SpecFile {
  tests: Listed[];
  /** `PlainTests` finds as many tests in it as vitest does. */
  isPlain: boolean;
  /** It calls the student's code outside its tests, so those may share what that made. */
  hasSetup: boolean;
}

const OUTSIDE_ANY_CHECK = { perform: () => INERT } as unknown as Check;

function differsFromRunToRun(file: string, why: string = "Make them the same every time."): AssignmentFault {
  return new AssignmentFault(`${file}: its tests differ from run to run. ${why}`);
}

/** Runs an assignment's specs, within this process, against whatever is in the sandbox. */
export class Specs {
  private readonly freshBundle: () => Bundle;
  private readonly freshPlainBundle: () => Bundle;
  private readonly plainTests = new PlainTests();
  private readonly expect = createExpect(() => this.check);
  private readonly files = new Map<string, SpecFile>();
  private check: Check | undefined;
  /** Those of the copy of the specs that was loaded last. */
  private globals: SpecGlobals | undefined;
  private lastPlain: { test: ToRun; bodies: TestBody[] } | undefined;
  private restoreGlobals: (() => void) | undefined;
  private wasCalledOutside = false;
  /** While a file's tests are being registered within a check: the tests that are to run in it. */
  private settingUp: Listed[] | undefined;

  constructor(
    private readonly assignment: Assignment,
    private readonly platform: Platform,
  ) {
    this.freshBundle = this.bundlesWith(REGISTERING);
    this.freshPlainBundle = this.bundlesWith({ describe: this.plainTests.describe, test: this.plainTests.test });
  }

  definition(): AssignmentDefinition {
    return this.freshBundle().definition();
  }

  async list(): Promise<Listed[]> {
    const mayBePlain = !usesHooks(this.assignment.code);
    for (const { file, hidden } of this.freshBundle().specs) {
      this.wasCalledOutside = false;
      const found = await listOnRunner(file, this.loader(this.freshBundle, file));
      const tests = found.map((test, position) => ({ ...test, file, hidden, position }));
      const plain = mayBePlain
        ? await this.plainTests.collect(this.loader(this.freshPlainBundle, file)).catch(() => [])
        : [];
      this.files.set(file, { tests, isPlain: plain.length === tests.length, hasSetup: this.wasCalledOutside });
    }
    return [...this.files.values()].flatMap(({ tests }) => tests);
  }

  /** Runs these tests, which are in the order of `list`, and gives a check for each. It may stop after one for which `isEnough`. */
  async run(
    tests: readonly ToRun[],
    partRun: PartRun,
    isEnough: (check: Check, at: number) => boolean = () => false,
  ): Promise<Check[]> {
    const checks: Check[] = [];
    for (const [name, own] of groupBy(tests, ({ file }) => file)) {
      const file = this.files.get(name) as SpecFile;
      const apart = file.hasSetup
        ? []
        : await (file.isPlain
            ? this.runPlainly(own, partRun, (check, at) => isEnough(check, checks.length + at))
            : this.runApart(own, partRun));
      // A `beforeAll` shows only now that it calls the student's code.
      checks.push(...(file.hasSetup ? await this.runWithSetup(own, partRun) : apart));
      if (checks.some(isEnough)) break;
    }
    for (const { breakdown } of checks) if (breakdown) throw breakdown;
    return checks;
  }

  private async runPlainly(
    tests: ToRun[],
    partRun: PartRun,
    isEnough: (check: Check, at: number) => boolean,
  ): Promise<Check[]> {
    const [{ file }] = tests;
    const outermost = new Set(tests.map(({ suites }) => suites[0]));
    // Vitest takes a function or a class for a title too.
    const isWanted = (title: unknown): boolean => outermost.has(typeof title === "function" ? title.name : `${title}`);
    // The versions of a program only rule edits out, so one test goes through them without a fresh copy for each.
    const repeats = partRun.program.version !== undefined && this.lastPlain?.test === tests[0] && this.lastPlain;
    const bodies = repeats
      ? repeats.bodies
      : await this.plainTests.collect(this.loader(this.freshPlainBundle, file), isWanted);
    this.lastPlain = partRun.program.version === undefined ? undefined : { test: tests[0], bodies };
    const collected =
      this.files.get(file)?.tests.filter(({ suites }) => suites.length === 0 || outermost.has(suites[0])) ?? [];
    if (bodies.length !== collected.length) throw differsFromRunToRun(file);
    const checks: Check[] = [];
    for (const { position, solutionSteps } of tests) {
      const body = bodies[collected.findIndex((test) => test.position === position)];
      checks.push(this.begin(partRun, solutionSteps));
      await runBody(checks.at(-1) as Check, () => body({ expect: this.expect }));
      this.end();
      if (isEnough(checks[checks.length - 1], checks.length - 1)) break;
    }
    return checks;
  }

  /** Each test gets a freshly loaded copy of the student's code. */
  private async runApart(tests: ToRun[], partRun: PartRun): Promise<Check[]> {
    const [{ file }] = tests;
    const checks: Check[] = [];
    this.wasCalledOutside = false;
    const error = await runOnRunner(file, {
      load: this.loader(this.freshBundle, file),
      expect: this.expect,
      positions: () => tests.map(({ position }) => position),
      begin: () => this.begin(partRun, tests[checks.length].solutionSteps),
      end: (check) => {
        checks.push(check);
        this.end();
      },
    });
    if (this.wasCalledOutside) (this.files.get(file) as SpecFile).hasSetup = true;
    else if (error !== undefined)
      throw new AssignmentFault(`${file} fails outside its tests: ${error}. Fix that, and try again.`);
    else if (checks.length !== tests.length) throw differsFromRunToRun(file);
    return checks;
  }

  /**
   * A test may rely on what its `describe` made, and on what the tests before it did with that. So its check runs all of
   * those again, but for any that stopped the code, which would take this test along.
   */
  private async runWithSetup(tests: ToRun[], partRun: PartRun): Promise<Check[]> {
    const checks: Check[] = [];
    const sound: ToRun[] = [];
    for (const test of tests) {
      const running = [...sound.filter(({ suites }) => suites[0] === test.suites[0]), test];
      const check = this.begin(partRun, Math.max(...running.map(({ solutionSteps = 0 }) => solutionSteps)));
      let ran = 0;
      this.settingUp = running;
      const error = await runOnRunner(test.file, {
        load: this.loader(this.freshBundle, test.file),
        expect: this.expect,
        positions: () => {
          this.settingUp = undefined;
          return running.map(({ position }) => position);
        },
        begin: () => {
          check.error = undefined;
          check.promised.length = 0;
          return check;
        },
        end: () => ran++,
      });
      const thrown = check.calls.at(-1)?.thrown;
      if (ran < running.length && error === undefined)
        throw differsFromRunToRun(test.file, "Let none of them come from the student's code.");
      if (ran < running.length) check.error = { value: thrown ?? new Error(error) };
      else if (!check.fatalCall) sound.push(test);
      checks.push(check);
      this.end();
    }
    return checks;
  }

  private begin(partRun: PartRun, solutionSteps: number | undefined): Check {
    const check = new Check(partRun, solutionSteps, () => this.globals);
    this.restoreGlobals = this.globals?.keep();
    this.check = check;
    setRunningTest(check);
    return check;
  }

  private end(): void {
    this.check?.end();
    this.restoreGlobals?.();
    this.check = undefined;
  }

  /** What goes wrong in the body of one `describe` must not fail the tests of another. */
  private currentCheck(): Check {
    const filling = this.settingUp && suitesBeingFilled();
    const isNeeded =
      !filling || this.settingUp?.some(({ suites }) => filling.every((title, at) => title === suites[at]));
    if (this.check && isNeeded) return this.check;
    this.wasCalledOutside = true;
    return OUTSIDE_ANY_CHECK;
  }

  /** Loads a fresh copy of a spec, so that its variables carry nothing from one run to the next. */
  private loader(freshBundle: () => Bundle, file: string): () => void {
    return () =>
      freshBundle()
        .specs.find((spec) => spec.file === file)
        ?.load();
  }

  private ofPlatform(name: string): unknown {
    const module = this.platform.require(name);
    return /^(node:)?assert(\/strict)?$/.test(name) ? withOwnWordsForOk(module as never) : module;
  }

  private bundlesWith({ describe, test, ...hooks }: { describe: unknown; test: unknown }): () => Bundle {
    const vitest = { describe, suite: describe, test, it: test, ...hooks, expect: this.expect, assert };
    const modules: Record<string, object> = { gradekit: api, "gradekit/scanner": {} };
    const running = (): Check | undefined => this.check;
    for (const file of studentFiles(this.assignment))
      modules[studentModuleFor(file)] = studentModule(this.assignment, file, () => this.currentCheck(), running);
    const load = bundleFactory(this.assignment.code);
    return () => {
      const globals = new SpecGlobals((ticks) => this.check?.readClock(ticks) ?? 0);
      const withVi = { ...vitest, vi: createVi(this.platform, globals, running) };
      this.globals = globals;
      this.lastPlain = undefined;
      return load((name) => (name === "vitest" ? withVi : (modules[name] ?? this.ofPlatform(name))), globals.scope);
    };
  }
}
