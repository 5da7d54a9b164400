import type { Location } from "../../../../model/result.js";
import type { GradingContext } from "../../../run/context.js";
import { Stopped } from "../../../sandbox/fault.js";
import type { Snapshot } from "../../../sandbox/heap.js";
import type { ReportedEvent } from "../../../sandbox/protocol.js";
import { Session } from "../../../sandbox/session.js";
import { lacking } from "../../unsettled.js";
import { guessesAmong } from "./guesses.js";
import { RUNNER, TESTS_FOLDER } from "./protocol.js";
import type { TestFiles } from "./test-files.js";
import { hasFailed, LOADING, RUNNER_MODULE, runTests, type TestOutcome, type TestRun } from "./test-run.js";

/** Adds the code under test to a snapshot that has the tests. */
export type CodeUnderTest = (withTests: Snapshot) => Snapshot;

/** A test, or a statement outside the tests, that failed on the code that was to pass it. */
export interface SetAside {
  outcome: TestOutcome;
  location: Location;
}

/** In multiples of the assignment's limit for a call. A test may make thousands of calls, and `expect` is slow. */
const STEPS_OF_A_TEST = 5;
const STEPS_OF_ALL_TESTS = 20;
const STEPS_AFTER_A_RUNAWAY = 1 / 4;
/** On a faulty version, a test may take this many times the steps that it took on the correct one. */
const TIMES_AS_LONG = 4;
/** Each statement that is left out, and each test that is stopped, means starting again from the top. */
const MOST_STARTS = 50;
const STEPS_OF_OURS = { steps: 2_000_000_000, outputCharacters: 0 };

export function evaluated(
  context: GradingContext,
  base: Snapshot,
  modules: { name: string; script: string }[],
): Snapshot {
  const session = new Session(context.engine, base, STEPS_OF_OURS);
  for (const { name, script } of modules) session.evaluate(script, name);
  return context.engine.snapshot();
}

/** The sandbox with vitest's `expect` and the runner in it. That is slow to make, so a worker makes it once. */
export function withTestRunner(context: GradingContext): Snapshot {
  const script = `(() => {"use strict";${context.engine.librarySource("testing")}})()`;
  return evaluated(context, context.withProvided, [{ name: "<runtime>", script }]);
}

/** A student's tests, sorted by one run into those that count and those that are set aside. */
export class Suite {
  readonly setAside: SetAside[] = [];
  /** The tests that passed, and loading, by key. */
  readonly passed = new Map<string, TestOutcome>();
  /** They pass, but do not count, since other tests expect other answers of the same calls. */
  readonly guesses: TestOutcome[];
  readonly done: TestRun["done"];
  private withTests: Snapshot | undefined;
  private readonly steps: number;
  /** The tests that came to an end, passing or not. No others are run on a faulty version. */
  private readonly finished = new Map<string, TestOutcome>();

  constructor(
    private readonly context: GradingContext,
    private readonly withRunner: Snapshot,
    readonly files: TestFiles,
    code: CodeUnderTest,
  ) {
    this.steps = context.limits.steps;
    const stopped = new Set<string>();
    let [left, ofATest] = [STEPS_OF_ALL_TESTS * this.steps, STEPS_OF_A_TEST * this.steps];
    let run: TestRun = { outcomes: [] };
    for (let starts = 0; starts < MOST_STARTS && left > 0; starts++) {
      this.withTests ??= this.defineTests();
      if (!this.withTests) continue;
      run = runTests(context, code(this.withTests), {
        stepsFor: (key) => (stopped.has(key) ? 0 : this.finished.has(key) ? STEPS_OF_A_TEST * this.steps : ofATest),
        goesOn: (outcome) => {
          left -= outcome.steps;
          if (!outcome.stopped) this.finished.set(outcome.key, outcome);
          return left > 0;
        },
      });
      const [loading, last] = [run.outcomes[0], run.outcomes.at(-1) as TestOutcome];
      if (last.stopped?.kind === "endless-loop") ofATest = STEPS_AFTER_A_RUNAWAY * this.steps;
      if (hasFailed(loading)) {
        const statement = files.outside[run.statement ?? -1];
        this.noteFailed(loading, statement);
        if (!statement) break;
        files.leaveOut(statement);
        this.withTests = undefined;
      } else if (last.stopped) {
        stopped.add(last.key);
        this.finished.delete(last.key);
        this.noteFailed(last);
      } else break;
    }
    this.guesses = guessesAmong(run.outcomes);
    for (const outcome of run.outcomes.filter((one) => !this.guesses.includes(one))) {
      if (!hasFailed(outcome)) this.passed.set(outcome.key, outcome);
      else if (outcome.thrown && outcome.key !== LOADING) this.noteFailed(outcome);
    }
    this.done = run.done;
  }

  /** Whether any test could tell right code from wrong. */
  get testsAnything(): boolean {
    return this.asserting.length > 0 && this.done?.usesCode !== false;
  }

  /** Why tests that vitest would run may not have counted here, to follow the file's name. */
  get shortfall(): string | undefined {
    for (const { stopped, isBusy } of this.setAside.map(({ outcome }) => outcome)) {
      if (stopped?.kind === "lacking") return lacking(stopped.thing);
      if (stopped?.kind === "endless-loop" && isBusy)
        return "has a test that was stopped at the checks' limit on steps.";
    }
    return this.done?.hasTooMany ? "has more tests than the checks run." : undefined;
  }

  /** The tests that passed and made an assertion. Assertions outside any test count as one. */
  get asserting(): TestOutcome[] {
    return [...this.passed.values()].filter(({ asserts }) => asserts);
  }

  /**
   * Whether a test that passed fails on this code. One that asserts nothing gets no credit for a crash or an endless
   * loop. Tests that failed are run too, since others may need what they do to a variable.
   */
  catches(code: CodeUnderTest): boolean {
    if (!this.withTests || !this.passed.has(LOADING)) return false;
    const isCatch = (outcome: TestOutcome): boolean => {
      const before = this.passed.get(outcome.key);
      const asserted = outcome.key === LOADING ? this.asserting.length > 0 : before?.asserts;
      return !!before && hasFailed(outcome) && (asserted || outcome.asserts);
    };
    const stopped = new Set<string>();
    let left = STEPS_OF_ALL_TESTS * this.steps;
    const stepsFor = (key: string): number => {
      const before = stopped.has(key) ? undefined : this.finished.get(key);
      return before ? TIMES_AS_LONG * before.steps + STEPS_AFTER_A_RUNAWAY * this.steps : 0;
    };
    const goesOn = (outcome: TestOutcome): boolean => {
      left -= outcome.steps;
      return left > 0 && !isCatch(outcome);
    };
    while (stopped.size < MOST_STARTS && left > 0) {
      const { outcomes } = runTests(this.context, code(this.withTests), { stepsFor, goesOn });
      const last = outcomes.at(-1) as TestOutcome;
      if (isCatch(last)) return true;
      if (!last.stopped || last.key === LOADING) break;
      stopped.add(last.key);
    }
    return false;
  }

  /** Runs all the tests that come to an end, for the sake of the events that this code reports. */
  runForEvents(code: CodeUnderTest, onEvent: (event: ReportedEvent) => void): void {
    const stepsFor = (key: string): number => (this.finished.has(key) ? STEPS_OF_ALL_TESTS * this.steps : 0);
    if (this.withTests) runTests(this.context, code(this.withTests), { stepsFor, goesOn: () => true, onEvent });
  }

  private noteFailed(outcome: TestOutcome, statement?: Location): void {
    const { files } = this;
    const places = [outcome.thrown?.stack, outcome.stopped?.stack, outcome.declaredAt].flatMap((stack) =>
      files.placesIn(stack),
    );
    const { file, line } = places[0] ?? statement ?? { file: files.entry, line: 1 };
    this.setAside.push({ outcome, location: { file, line } });
  }

  /** The parser lets some errors through, such as a name declared twice. Then this leaves a statement out, and gives nothing. */
  private defineTests(): Snapshot | undefined {
    const { files, context } = this;
    const session = new Session(context.engine, this.withRunner, STEPS_OF_OURS);
    files.outside = [];
    for (const file of files.names) {
      try {
        const { name, script } = files.compile(file, context.awaiting);
        session.evaluate(script, name);
      } catch (error) {
        const fault = error instanceof Stopped ? error.fault : undefined;
        const { message, loc } = error as Error & { loc?: { line: number } };
        const line = loc?.line ?? files.placesIn(fault?.stack)[0]?.line ?? 1;
        const said = fault ? (fault.kind === "uncaught" ? fault.message : "it is too complex") : message;
        files.leaveOutAround({ file, line }, said.replace(/ \(\d+:\d+\)$/, ""));
        return undefined;
      }
    }
    const names = JSON.stringify([RUNNER_MODULE, TESTS_FOLDER + files.entry, files.codeLinks.globals]);
    session.evaluate(`${RUNNER}.defineRunner(...${names})`, "<runtime>");
    return context.engine.snapshot();
  }
}
