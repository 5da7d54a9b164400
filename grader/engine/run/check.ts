import type { Dialogue } from "../../api/conversation/transcript.js";
import { NOT_WRITTEN } from "../../api/definition.js";
import type { RunningTest } from "../../api/running-test.js";
import { originOf } from "../../course/provided-classes.js";
import { SpecClock } from "../../course/spec-timers.js";
import { clone } from "../../support/clone.js";
import type { Disk } from "../node/disk.js";
import { textOfFile } from "../read/code.js";
import { START_OF_TIME } from "../sandbox/engine.js";
import { type Fault, faultOf, Stopped } from "../sandbox/fault.js";
import type { Outcome, Session } from "../sandbox/session.js";
import type { Operation } from "../sandbox/values/operations.js";
import { endingOf } from "../sandbox/values/promises.js";
import { beginCall, type Call } from "./call.js";
import { diskFor } from "./context.js";
import { Allowance, isIteratorStep, Overrun } from "./overrun.js";
import type { PartRun, PlayedConversation } from "./part-run.js";
import type { SpecGlobals } from "./spec-globals.js";
import { runToItsEnd } from "./waiting.js";

export interface Assertion {
  subject: unknown;
  message?: string;
  matcher(): { name: string; negated: boolean };
}

const MOST_PRINTED = 1000;
/** Of a check that overran. The later ones say nothing new, and would only take up memory. */
const CALLS_KEPT = 100;
const MOST_HEARD = 20;

/** A spec may expect an error, but never one of these. */
function isNeverExpected(fault: Fault): boolean {
  return fault.kind !== "uncaught" || fault.message === NOT_WRITTEN || fault.name === "ReferenceError";
}

/** A function or an instance, as against plain data. */
function hasBehaviour(value: unknown): boolean {
  return typeof value === "function" || (clone(value, false) === value && typeof value === "object" && value !== null);
}

function holdsAny(value: object, sought: unknown[]): boolean {
  const found = new Set<unknown>([value]);
  for (const one of found) {
    if (sought.includes(one)) return true;
    if (typeof one === "object" && one !== null)
      for (const inner of one instanceof Map || one instanceof Set ? one : Object.values(one)) found.add(inner);
  }
  return false;
}

/** One check while it runs, and afterwards the evidence of what happened in it. */
export class Check implements RunningTest {
  readonly calls: Call[] = [];
  readonly conversations: PlayedConversation[] = [];
  lastAssertion: Assertion | undefined;
  /** Assertions on promises. They count even where the spec forgets to await them. */
  readonly promised: Promise<unknown>[] = [];
  /** The call that broke a limit or the like. It fails the check, even if the spec caught what was thrown. */
  fatalCall: Call | undefined;
  /** What the spec threw. */
  error: { value: unknown } | undefined;
  /** A fault of the grader's own. */
  breakdown: Error | undefined;
  /** Why it was given up, if it was. That too fails it, whatever the spec catches. */
  overrun: Overrun | undefined;
  private session: Session | undefined;
  private isOver = false;
  /** Set while the test itself runs. Only then can the student's code be left waiting for the spec. */
  private isInTest = false;
  readonly clock = new SpecClock();
  /** Each look at the clock takes a millisecond, or a loop that waits for it would never end. */
  private clockReadings = 0;
  /** Spies or fake timers were in place, so a call may go otherwise when it is repeated by itself. */
  wasStaged = false;
  /** The calls whose promises have not ended yet. */
  private readonly unsettled = new Set<Call>();
  private readonly allowance: Allowance;

  readonly disk: Disk;
  /** What the test has told provided functions to answer. */
  readonly answers: Dialogue["answers"] = {};
  /** The functions of the student's that were called, and the provided ones. */
  readonly called = new Set<string>();

  /** `ofSolution` is how many steps the solution takes in this check. */
  constructor(
    readonly partRun: PartRun,
    private readonly ofSolution?: number,
    private readonly globals: () => SpecGlobals | undefined = () => undefined,
  ) {
    this.disk = diskFor(partRun.program.context.assignment);
    this.allowance = new Allowance(partRun, ofSolution);
  }

  /** The most steps that any one call or turn took. */
  get steps(): number {
    return [...this.calls, ...this.conversations].reduce((most, { steps }) => Math.max(most, steps), 0);
  }

  get passed(): boolean {
    return !this.fatalCall && !this.error && !this.overrun;
  }

  /** Runs the test, and with it whatever the test and the student's code leave waiting for each other. */
  async run(body: () => unknown): Promise<void> {
    const test = async (): Promise<void> => {
      await body();
      for (const assertion of this.promised) await assertion;
    };
    this.clock.timers.clear();
    this.isInTest = true;
    try {
      await runToItsEnd(
        test,
        this.clock,
        { goOn: (timer) => this.goOn(timer), onStandstill: () => this.giveUp() },
        this.partRun.program.context.platform,
      );
    } finally {
      this.isInTest = false;
    }
  }

  /** The engine moves on, so the objects that came out of it can no longer be asked anything. */
  end(): void {
    this.isOver = true;
    this.session = undefined;
  }

  answerWith(answers: Dialogue["answers"]): void {
    Object.assign(this.answers, answers);
    this.session?.follow({ answers });
  }

  converse(dialogue: Dialogue): PlayedConversation {
    const made = this.calls.map(({ returned }) => returned).filter(hasBehaviour);
    if (made.length > 0 && holdsAny(dialogue.args, made))
      throw new TypeError(
        "converse loads the code afresh, so it cannot take an object that the student's code made. Call the function plainly, and use answerWith for provided functions",
      );
    // The conversation takes over the engine, and with it whatever earlier calls had made.
    this.session = undefined;
    const globals = this.globals();
    const now = globals?.isTimeFrozen ? () => globals.now() : undefined;
    const staging = now || globals?.replaced().length ? { now, placeSpies: this.placeSpies.bind(this) } : undefined;
    const conversation = this.guarded(() =>
      this.partRun.play({ ...dialogue, files: this.disk.contents() }, this.ofSolution, staging),
    );
    this.disk.replaceContents(conversation.filesAfter);
    this.noteCalled(conversation);
    this.conversations.push(conversation);
    return conversation;
  }

  perform(operation: Operation, operands: unknown[], name?: string): unknown {
    if (this.isOver) return undefined;
    if (this.overrun) throw this.overrun;
    const call = beginCall(operation, operands, name, this.disk.contents());
    // These two are the doing of `instanceof` and `super`, and no calls that a student would know.
    if (operation !== "instanceof" && call.member !== "prototype") this.calls.push(call);
    // A spec may read every variable before its tests begin. One that is not there must not fail the tests of the others.
    const absence =
      !this.isInTest && operation === "get" && name && operands.length === 0 && this.partRun.absenceOf(name);
    // If a hook then trips over it, this is the reason that is told.
    if (absence) return void Object.assign(call, { fault: absence, thrown: new Stopped(absence) });
    const outcome = this.onBehalfOf(call, name, (session) =>
      session.perform(operation, operands, name, this.isInTest || this.globals()?.isTimeFrozen ? "jobs" : "timers"),
    );
    call.steps = this.partRun.program.context.engine.meter.used;
    call.argsAfter = clone(call.args, false) as unknown[];
    this.noteOutcome(call, outcome);
    if (outcome.value instanceof Promise && !outcome.threw) this.unsettled.add(call);
    this.noteSettled();
    this.spend(isIteratorStep(call) ? "iterator" : "calls", name === undefined ? call.steps : undefined);
    if (outcome.threw && !outcome.wasPromise) throw outcome.value;
    if (!outcome.threw) return outcome.wasPromise ? Promise.resolve(outcome.value) : outcome.value;
    const rejection = Promise.reject(outcome.value);
    // A spec that does not await it must not bring the worker down.
    rejection.catch(() => {});
    return rejection;
  }

  sourceText(file: string): string {
    const { code } = this.partRun.program;
    return textOfFile(code, code.paths[file]);
  }

  /** The milliseconds since the check began. */
  readClock(ticks: boolean): number {
    return this.clock.now + (ticks ? this.clockReadings++ : this.clockReadings);
  }

  /** In how many milliseconds each timer of the student's is due. */
  timersOfStudent(drops: boolean = false): number[] {
    return this.session?.isStopped === false ? this.session.timersDue(drops) : [];
  }

  private placeSpies(session: Session): void {
    const globals = this.globals();
    const paths = globals?.replaced() ?? [];
    // With fake timers there may be no spy. But once a function has crossed, the code can go on between calls.
    if (!globals || (paths.length === 0 && !globals.isTimeFrozen)) return;
    this.wasStaged = true;
    session.spy(paths, (path, ...values) => {
      const call = this.calls.at(-1);
      if (call && (call.heard?.length ?? 0) < MOST_HEARD) call.heard = [...(call.heard ?? []), [path, ...values]];
      return globals.relay(path, values);
    });
  }

  private open(): Session {
    const options: Parameters<PartRun["open"]>[0] = {
      remote: (operation, operands) => this.perform(operation, operands),
      originOf,
      onSettled: () => {
        try {
          if (this.isInTest) this.goOn();
        } catch {
          // It is on record, and ends the test once that can only wait.
        }
      },
      pause: (milliseconds) => {
        this.clock.now += milliseconds;
      },
      now: () => this.globals()?.now() ?? START_OF_TIME + this.readClock(true),
      write: (text) => this.notePrinted(text),
      disk: this.disk,
      // No check of a call looks at what it prints, so a debugging line costs nothing.
      outputCharacters: Infinity,
    };
    return this.partRun.open(options, {
      ofSolution: this.ofSolution,
      answers: this.answers,
      recordingNow: () => this.calls.at(-1)?.recording,
    });
  }

  /** Runs the student's code, and puts what happens down to `call`. */
  private onBehalfOf(call: Call, name: string | undefined, run: (session: Session) => Outcome): Outcome {
    try {
      return this.guarded(() => {
        this.session ??= this.open();
        const { session } = this;
        this.placeSpies(session);
        return this.partRun.run(session, name, () => run(session));
      });
    } catch (error) {
      call.steps = this.partRun.program.context.engine.meter.used;
      if (error instanceof Stopped) this.noteFault(call, error, error.fault);
      throw error;
    } finally {
      call.filesAfter = this.disk.contents();
      if (this.session) this.noteCalled(this.session);
    }
  }

  private noteOutcome(call: Call, outcome: Outcome): void {
    if (outcome.threw) this.noteFault(call, outcome.value, faultOf(outcome));
    else call.returned = outcome.value;
  }

  private noteFault(call: Call, thrown: unknown, fault: Fault): void {
    Object.assign(call, { thrown, fault });
    if (isNeverExpected(fault)) this.fatalCall ??= call;
  }

  private noteSettled(): void {
    for (const call of this.unsettled) {
      const [isKept, value] = endingOf(call.returned as object) ?? [];
      if (isKept === undefined) continue;
      this.unsettled.delete(call);
      const asksStack = !isKept && value instanceof Error && this.session?.mayGoOn;
      const stack = asksStack
        ? this.onBehalfOf(call, undefined, (session) => session.perform("get", [value, "stack"])).value
        : "";
      call.returned = undefined;
      call.argsAfter = clone(call.args, false) as unknown[];
      this.noteOutcome(call, { threw: !isKept, value, stack: typeof stack === "string" ? stack : "" });
    }
  }

  private spend(...spent: Parameters<Allowance["spend"]>): void {
    this.overrun ??= this.allowance.spend(...spent);
    if (!this.overrun) return;
    this.calls.splice(CALLS_KEPT);
    throw this.overrun;
  }

  /** Lets the student's code go on between calls. Says whether any of it ran. */
  goOn(timer?: number | "any"): boolean {
    if (this.overrun || this.breakdown || this.fatalCall)
      throw this.overrun ?? this.breakdown ?? this.fatalCall?.thrown;
    const call = [...this.unsettled].at(-1) ?? this.calls.at(-1);
    if (!call || !this.session?.mayGoOn) {
      if (typeof timer === "number") this.spend("waiting");
      return false;
    }
    const outcome = this.onBehalfOf(call, undefined, (session) => session.goOn(timer));
    if (outcome.threw) {
      // In Node too, an error in a timer has nobody to catch it.
      this.noteOutcome(call, outcome);
      this.fatalCall ??= call;
      throw outcome.value;
    }
    const waitedFor = this.unsettled.size;
    this.noteSettled();
    this.spend("waiting", this.partRun.program.context.engine.meter.used);
    return outcome.value === true || this.unsettled.size < waitedFor;
  }

  private giveUp(): void {
    if (!this.session?.mayGoOn) return;
    const [waiting] = this.unsettled;
    const stopped = new Stopped({ kind: "never-settles" });
    if (waiting) this.noteFault(waiting, stopped, stopped.fault);
    else this.overrun = new Overrun("stuck");
    throw this.overrun ?? stopped;
  }

  private noteCalled({ called, providedCalls }: Pick<PlayedConversation, "called" | "providedCalls">): void {
    for (const name of called) this.called.add(name);
    for (const { name } of providedCalls) this.called.add(name);
  }

  private notePrinted(text: string): void {
    const call = this.calls.at(-1);
    if (call && call.printed.length < MOST_PRINTED) call.printed += text.slice(0, MOST_PRINTED);
  }

  private guarded<Value>(run: () => Value): Value {
    try {
      return run();
    } catch (error) {
      if (!(error instanceof Stopped)) this.breakdown ??= error as Error;
      throw error;
    }
  }
}
