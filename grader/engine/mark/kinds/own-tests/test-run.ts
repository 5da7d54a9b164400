import * as z from "zod";
import { diskFor, type GradingContext } from "../../../run/context.js";
import { blamingTheGuest, type Fault, faultOf, Stopped } from "../../../sandbox/fault.js";
import type { Snapshot } from "../../../sandbox/heap.js";
import { Session, type SessionOptions } from "../../../sandbox/session.js";
import type { Parcel } from "../../../sandbox/values/wire.js";
import { BUSY, MOST_TESTS, type Progress, type Thrown } from "./protocol.js";

export const RUNNER_MODULE = "<runner>";
/** The key of all that runs outside the tests. */
export const LOADING = "loading";

/** How one test went on one version of the code. */
export interface TestOutcome {
  /** Names the test on any version: by where it is declared, since its title may hold the code's answers. */
  key: string;
  title: string;
  declaredAt: string;
  asserts: boolean;
  /** Its first calls of the code under test, as one text. */
  calls?: string;
  /** It called that code very often. */
  isBusy?: boolean;
  steps: number;
  /** At most one of these, if it failed. */
  thrown?: Thrown;
  stopped?: Fault;
}

export interface TestRun {
  /** The first is that of loading. */
  outcomes: TestOutcome[];
  /** The last statement outside the tests to begin. */
  statement?: number;
  /** Absent if the run did not get to its end. */
  done?: Progress & { topic: "done" };
}

export interface RunOptions extends Pick<SessionOptions, "onEvent"> {
  /** The steps that a test may take. With none it is skipped. */
  stepsFor(key: string): number;
  /** Is told of each outcome, and says whether to go on. */
  goesOn(outcome: TestOutcome): boolean;
}

/** A test may print for each of thousands of inputs, and nobody reads it. */
const TIMES_THE_OUTPUT = 10;

// The student's code shares the sandbox with the runner, and so may have had a hand in what that reports.
const thrown = z
  .object({ name: z.string(), message: z.string(), stack: z.string(), values: z.custom<Parcel>().optional() })
  .optional();
const PROGRESS: z.ZodType<Progress> = z.discriminatedUnion("topic", [
  z.object({ topic: z.literal("loaded"), asserts: z.boolean(), thrown }),
  z.object({ topic: z.literal("begins"), title: z.string(), stack: z.string() }),
  z.object({ topic: z.literal("ends"), asserts: z.boolean(), isSkipped: z.boolean(), thrown, calls: z.string() }),
  z.object({ topic: z.literal("done"), hasOnly: z.boolean(), hasTooMany: z.boolean(), usesCode: z.boolean() }),
]);

export function hasFailed({ thrown, stopped }: TestOutcome): boolean {
  return !!(thrown ?? stopped);
}

/** Runs the tests in `ready` from the top, until they are done or one has to be stopped. */
export function runTests(context: GradingContext, ready: Snapshot, { stepsFor, goesOn, onEvent }: RunOptions): TestRun {
  const { engine, limits, assignment } = context;
  const loading: TestOutcome = { key: LOADING, title: "", declaredAt: "", asserts: false, steps: 0 };
  const run: TestRun = { outcomes: [loading] };
  const options: SessionOptions = {
    steps: stepsFor(LOADING),
    outputCharacters: TIMES_THE_OUTPUT * limits.outputCharacters,
    disk: diskFor(assignment),
    onEvent,
    onNote(note) {
      if (note === BUSY) (open.at(-1) ?? loading).isBusy = true;
      else run.statement = Number(note);
    },
  };
  const session = new Session(engine, ready, options);
  /** The tests under way, the innermost last. */
  const open = [loading];
  const namesakes = new Map<string, number>();
  const next = (answer: boolean): Progress => {
    const test = open.at(-1);
    options.steps = Math.max(1, test ? stepsFor(test.key) - test.steps : limits.steps);
    try {
      const outcome = session.perform("call", [answer], "next");
      if (outcome.threw) throw new Stopped(faultOf(outcome));
      return blamingTheGuest((text) => PROGRESS.parse(JSON.parse(text)), outcome.value as string);
    } finally {
      (test ?? loading).steps += engine.meter.used;
    }
  };
  try {
    session.tell({ topic: "load", modules: [RUNNER_MODULE], graded: [], entries: [], swaps: {}, builtIns: [] });
    // Each test reports twice, and each `describe` may have hooks that do.
    for (let [reports, runs] = [0, true]; reports < 4 * MOST_TESTS; reports++) {
      const progress = next(runs);
      if (progress.topic === "done") return { ...run, done: progress };
      if (progress.topic === "begins") {
        const { title, stack } = progress;
        const place = stack.match(/\btests\/.*/g)?.join() ?? "";
        namesakes.set(place, (namesakes.get(place) ?? 0) + 1);
        const key = `${place} ${namesakes.get(place)}`;
        runs = stepsFor(key) > 0;
        if (runs) open.push({ key, title, declaredAt: stack, asserts: false, steps: 0 });
        continue;
      }
      const test = open.pop();
      if (!test) break;
      const isSkipped = progress.topic === "ends" && progress.isSkipped;
      Object.assign(test, !isSkipped && { asserts: progress.asserts, thrown: progress.thrown });
      if (progress.topic === "ends") test.calls = progress.calls;
      if (!isSkipped && test !== loading) run.outcomes.push(test);
      if (!goesOn(test)) break;
    }
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    const test = open.at(-1);
    if (!test) return run;
    test.stopped = error.fault;
    if (test !== loading) run.outcomes.push(test);
    goesOn(test);
  }
  return run;
}
