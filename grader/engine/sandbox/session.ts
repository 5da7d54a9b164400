import type { LineSource } from "../../api/console/input.js";
import { Disk } from "../node/disk.js";
import { answerGuest } from "./callbacks.js";
import type { Engine } from "./engine.js";
import { blamingTheGuest, checkedFault, Stopped } from "./fault.js";
import type { Snapshot } from "./heap.js";
import {
  type GuestTopic,
  type HostRequest,
  LIBRARY_ARRIVES,
  type Patience,
  type PlainCall,
  type PlainReply,
  type Reply,
  type ReportedEvent,
  type Script,
} from "./protocol.js";
import { type Services, servicesFor } from "./services.js";
import type { Operation } from "./values/operations.js";
import { fill, type Remote } from "./values/rebuild.js";
import { packCopies, type Side, unpackCopies, ValueTable } from "./values/table.js";
import { isPlain, isPlainOrList, type Parcel } from "./values/wire.js";

export interface SessionOptions extends Pick<Side, "originOf" | "onSettled"> {
  /** The budget of each call, and of each turn: it starts afresh whenever a line is read. */
  steps: number;
  /** How much may be printed in one call or turn. */
  outputCharacters: number;
  /** Without it, reading stops the code. */
  takeLine?: LineSource;
  isAtEnd?(): boolean;
  /** Without it, the code finds an empty one. */
  disk?: Disk;
  write?(text: string): void;
  pause?(milliseconds: number): void;
  /** The time of day. Without it, the engine keeps its own. */
  now?(): number;
  /** Stands between the objects that came out of the sandbox and their originals. */
  remote?: Remote;
  onEvent?(event: ReportedEvent): void;
  onNote?(text: string): void;
}

export interface Outcome {
  threw: boolean;
  value: unknown;
  stack?: string;
  wasPromise?: boolean;
}

/** Asking the host costs it more than it costs the guest. Charging for that keeps an endless loop's time bounded. */
const STEPS_PER_REQUEST = 2_000;
/** The guest reports far fewer for each function, but it cannot be trusted to. */
const MOST_PROVIDED_CALLS = 20_000;

function plainOutcome([, args]: PlainCall, [argsAfter, returned]: PlainReply): Outcome {
  if (!argsAfter.every(isPlainOrList) || (returned !== undefined && !isPlain(returned)))
    throw new TypeError("Not plain");
  for (const [at, arg] of args.entries()) if (Array.isArray(arg)) fill(arg, "array", argsAfter[at] as unknown[]);
  return { threw: false, value: returned };
}

/** A run of code in the sandbox, from a snapshot on. An engine has one at a time. Methods throw `Stopped`. */
export class Session {
  /** The graded functions that were called. */
  readonly called = new Set<string>();
  readonly providedCalls: { name: string; args: unknown[] }[] = [];
  /** The most steps that any call or turn took to finish. */
  peakSteps = 0;
  private stopped: Stopped | undefined;
  private printed = 0;
  private depth = 0;
  private spiedOn: string | undefined;
  private readonly values: ValueTable;
  private readonly services: Services;

  constructor(
    private readonly engine: Engine,
    /** Without one, the code goes on as the last session left it. */
    snapshot: Snapshot | undefined,
    private readonly options: SessionOptions,
  ) {
    if (snapshot) engine.restore(snapshot);
    engine.sharedClock = options.now;
    engine.onRequest = (topic, detail) => {
      const answer = this.answer(topic as GuestTopic, detail as never);
      return answer === undefined ? "" : JSON.stringify(answer);
    };
    this.services = servicesFor({
      write: (text) => this.print(text),
      takeLine: () => this.takeLine(),
      isAtEnd: () => options.isAtEnd?.() ?? false,
      pause: (milliseconds) => {
        engine.elapsed += milliseconds;
        options.pause?.(milliseconds);
      },
      disk: options.disk ?? new Disk(),
    });
    const direct: Remote = (operation, operands) => this.perform(operation, operands).value;
    const { remote = direct, originOf, onSettled } = options;
    this.values = new ValueTable(1, { remote, originOf, onSettled });
    if (!snapshot) this.tell({ topic: "next-check" });
  }

  evaluate(code: string, fileName: string): void {
    this.metered(() => this.engine.evaluate(code, fileName));
  }

  /** Sends a request that has no answer. */
  tell(request: HostRequest): undefined {
    this.metered(() => {
      this.engine.send(JSON.stringify(request));
      this.engine.runJobs();
    });
  }

  follow({ answers = {}, lie, version }: Script): void {
    const counts = Object.entries(answers).map(([name, { length }]): [string, number] => [name, length]);
    this.tell({ topic: "script", counts, answers: packCopies(Object.values(answers).flat()), lie, version });
  }

  /** Has `relay` take the calls of these built-in functions. In the middle of a call, nothing changes. */
  spy(paths: [path: string, isShared: boolean][], relay: (path: unknown, ...values: unknown[]) => unknown): void {
    if (this.depth > 0 || this.spiedOn === `${paths}`) return;
    this.spiedOn = `${paths}`;
    this.tell({ topic: "spy", paths, relay: this.values.pack([relay]) });
  }

  /** In how many milliseconds each of the code's timers is due. */
  timersDue(drops: boolean): number[] {
    const { value } = this.run({ topic: "timers", drops });
    return typeof value === "string" && value ? value.split(",").map((due) => Math.max(0, Number(due) || 0)) : [];
  }

  get isStopped(): boolean {
    return !!this.stopped;
  }

  /** Whether anything has crossed through which the code could act later, outside a call. */
  get mayGoOn(): boolean {
    return this.values.anyMayChange && !this.stopped;
  }

  /** With a `name`, the operation is on the student's export of that name. */
  perform(operation: Operation, operands: unknown[], name?: string, wanted: Patience = "timers"): Outcome {
    const patience = this.depth > 0 ? "none" : wanted;
    const isUsual = operation === "call" && name !== undefined && patience === "jobs";
    if (isUsual && this.values.canCrossPlainly(operands)) {
      this.values.noteCrossed(operands);
      return this.run([name, operands]);
    }
    return this.run({ topic: "perform", operation, name, operands: this.values.pack(operands), patience });
  }

  /**
   * Tells the code which promises have ended, and lets it go on. If it has nothing else to do and `timer` allows, its next
   * timer runs. The outcome's value says whether anything ran.
   */
  goOn(timer?: number | "any"): Outcome {
    return this.metered(() => {
      const hadJobs = this.engine.runJobs();
      const outcome = this.run({ topic: "go-on", changes: this.values.pack([]), timer: hadJobs ? undefined : timer });
      return hadJobs && !outcome.threw ? { ...outcome, value: true } : outcome;
    });
  }

  run(request: HostRequest | PlainCall): Outcome {
    return this.metered(() => {
      let reply: Reply = blamingTheGuest(JSON.parse, this.engine.send(JSON.stringify(request)));
      if (Array.isArray(reply) && Array.isArray(request))
        return blamingTheGuest((plain) => plainOutcome(request, plain), reply as unknown as PlainReply);
      while (reply?.status === "waiting") {
        this.engine.meter.charge(STEPS_PER_REQUEST);
        this.engine.runJobs();
        reply = blamingTheGuest(JSON.parse, this.engine.send('{"topic":"resume"}'));
      }
      return blamingTheGuest((settled) => {
        const [value] = this.values.unpack(settled.parcel);
        const stack = settled.status === "threw" ? `${settled.stack}` : undefined;
        return { threw: settled.status === "threw", value, stack, wasPromise: settled.wasPromise };
      }, reply);
    });
  }

  private metered<Value>(run: () => Value): Value {
    if (this.stopped) throw this.stopped;
    if (this.depth++ === 0) this.startTurn();
    try {
      const value = run();
      if (this.stopped) throw this.stopped;
      this.peakSteps = Math.max(this.peakSteps, this.engine.meter.used);
      return value;
    } catch (error) {
      if (error instanceof Stopped) this.stopped = error;
      throw error;
    } finally {
      this.depth--;
    }
  }

  private startTurn(): void {
    this.printed = 0;
    this.engine.meter.start(this.options.steps);
  }

  private takeLine(): string | undefined {
    const { meter } = this.engine;
    if (meter.interruption) throw new Stopped(meter.interruption);
    if (!this.options.takeLine) throw new Stopped({ kind: "out-of-input" });
    this.peakSteps = Math.max(this.peakSteps, meter.used);
    const line = this.options.takeLine();
    if (line !== undefined) this.startTurn();
    return line;
  }

  private print(text: string): void {
    const left = this.options.outputCharacters - this.printed;
    this.printed += text.length;
    if (left > 0) this.options.write?.(text.slice(0, left));
    if (text.length > left) this.engine.meter.interrupt({ kind: "too-much-output" });
  }

  private loadLibrary(name: string): void {
    const source = blamingTheGuest((wanted) => this.engine.librarySource(wanted), name);
    this.engine.meter.free(() =>
      this.engine.evaluate(`(() => {"use strict";${source}\n${LIBRARY_ARRIVES}(library)})()`, "<runtime>"),
    );
  }

  private answer(topic: GuestTopic, detail: never): unknown {
    this.engine.meter.charge(STEPS_PER_REQUEST);
    switch (topic) {
      case "stop":
        throw new Stopped(blamingTheGuest(checkedFault, detail));
      case "event":
        return this.options.onEvent?.(Object(detail));
      case "note":
        return this.options.onNote?.(`${detail}`);
      case "library":
        return this.loadLibrary(`${detail}`);
      case "called":
        return void this.called.add(`${detail}`);
      case "provided-call":
        if (this.providedCalls.length === MOST_PROVIDED_CALLS) return undefined;
        return blamingTheGuest(([name, values]: [string, Parcel]) => {
          this.providedCalls.push({ name: `${name}`, args: unpackCopies(values) });
        }, detail);
      case "perform":
        return blamingTheGuest((request) => answerGuest(this.values, request), detail);
      default:
        return this.services(topic, detail);
    }
  }
}
