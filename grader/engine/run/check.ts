import type { Dialogue } from "../../api/conversation/transcript.js";
import { NOT_WRITTEN } from "../../api/definition.js";
import type { Disk, Files } from "../../api/disk.js";
import { clone } from "../../support/clone.js";
import { type Fault, Stopped } from "../sandbox/fault.js";
import type { Session } from "../sandbox/session.js";
import type { Operation } from "../sandbox/values/wire.js";
import { type Attempt, faultOf, type PlayedConversation } from "./attempt.js";
import { diskFor } from "./context.js";
import { Sightings } from "./sightings.js";

/** One call from a spec into the student's code. */
export interface Call {
  operation: Operation;
  /** The export that was called. Without it, `target` is an object or function that came out of an earlier call. */
  name?: string;
  target?: unknown;
  /** The method or property. */
  member?: string;
  args: unknown[];
  argsBefore: unknown[];
  argsAfter: unknown[];
  returned?: unknown;
  /** The start of what it printed. */
  printed: string;
  /** What it threw, or how it was stopped. */
  thrown?: unknown;
  fault?: Fault;
  /** What the disk held before it, and after. */
  filesBefore: Files;
  filesAfter: Files;
  sightings: Sightings;
  steps: number;
}

export interface Assertion {
  subject: unknown;
  message?: string;
  matcher(): { name: string; negated: boolean };
}

const MOST_PRINTED = 1000;

/** A spec may expect an error, but never one of these. */
function isNeverExpected(fault: Fault): boolean {
  return fault.kind !== "uncaught" || fault.message === NOT_WRITTEN || fault.name === "ReferenceError";
}

/** One check while it runs, and afterwards the evidence of what happened in it. */
export class Check {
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
  private session: Session | undefined;
  private isOver = false;

  readonly disk: Disk;
  /** The functions of the student's that were called, and the provided ones. */
  readonly called = new Set<string>();

  /** `ofSolution` is how many steps the solution takes in this check. */
  constructor(
    readonly attempt: Attempt,
    private readonly ofSolution?: number,
  ) {
    this.disk = diskFor(attempt.program.context.assignment);
  }

  /** The most steps that any one call or turn took. */
  get steps(): number {
    return [...this.calls, ...this.conversations].reduce((most, { steps }) => Math.max(most, steps), 0);
  }

  get passed(): boolean {
    return !this.fatalCall && !this.error;
  }

  /** The engine moves on, so the objects that came out of it can no longer be asked anything. */
  end(): void {
    this.isOver = true;
    this.session = undefined;
  }

  converse(dialogue: Dialogue): PlayedConversation {
    // The conversation takes over the engine, and with it whatever earlier calls had made.
    this.session = undefined;
    const conversation = this.guarded(() =>
      this.attempt.play({ ...dialogue, files: this.disk.contents() }, this.ofSolution),
    );
    this.disk.replaceContents(conversation.filesAfter);
    this.noteCalled(conversation);
    this.conversations.push(conversation);
    return conversation;
  }

  perform(operation: Operation, operands: unknown[], name?: string): unknown {
    if (this.isOver) return undefined;
    const call = this.record(operation, operands, name);
    try {
      const outcome = this.guarded(() => {
        this.session ??= this.attempt.open(
          {
            remote: (remote, given) => this.perform(remote, given),
            write: (text) => this.notePrinted(text),
            onSighting: (sighting) => this.calls.at(-1)?.sightings.add(sighting),
            disk: this.disk,
          },
          { ofSolution: this.ofSolution },
        );
        const { session } = this;
        return this.attempt.run(session, name, () => session.perform(operation, operands, name));
      });
      call.argsAfter = clone(call.args, false) as unknown[];
      if (!outcome.threw) {
        call.returned = outcome.value;
        return outcome.wasPromise ? Promise.resolve(outcome.value) : outcome.value;
      }
      Object.assign(call, { thrown: outcome.value, fault: faultOf(outcome) });
      if (!outcome.wasPromise) throw outcome.value;
      const rejection = Promise.reject(outcome.value);
      // A spec that does not await it must not bring the worker down.
      rejection.catch(() => {});
      return rejection;
    } catch (error) {
      if (error instanceof Stopped) Object.assign(call, { thrown: error, fault: error.fault });
      throw error;
    } finally {
      call.filesAfter = this.disk.contents();
      call.steps = this.attempt.program.context.engine.meter.used;
      if (this.session) this.noteCalled(this.session);
      if (call.fault && isNeverExpected(call.fault)) this.fatalCall ??= call;
    }
  }

  private noteCalled({ called, providedCalls }: Pick<PlayedConversation, "called" | "providedCalls">): void {
    for (const name of called) this.called.add(name);
    for (const { name } of providedCalls) this.called.add(name);
  }

  private notePrinted(text: string): void {
    const call = this.calls.at(-1);
    if (call && call.printed.length < MOST_PRINTED) call.printed += text.slice(0, MOST_PRINTED);
  }

  private record(operation: Operation, operands: unknown[], name: string | undefined): Call {
    const rest = [...operands];
    const target = name === undefined ? rest.shift() : undefined;
    const hasMember = operation === "invoke" || operation === "get" || operation === "set";
    const member = hasMember ? (rest.shift() as string | undefined) : undefined;
    const argsBefore = clone(rest, false) as unknown[];
    const filesBefore = this.disk.contents();
    const soFar = { argsAfter: argsBefore, filesAfter: filesBefore, printed: "", sightings: new Sightings(), steps: 0 };
    const call: Call = { operation, name, target, member, args: rest, argsBefore, filesBefore, ...soFar };
    if (operation !== "instanceof") this.calls.push(call);
    return call;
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
