import type { Assets, Platform } from "../platform.js";
import { Stopped } from "./fault.js";
import { type Snapshot, STACK_LIMIT_BYTES } from "./heap.js";
import { CPU_LIMIT_SECONDS, type Meter } from "./meter.js";
import { type Machine, startMachine } from "./webassembly.js";

/** An address in the engine's memory. The bindings give each kind of pointer a type of its own; we need just one. */
type Pointer = never;

/** What a host function returns for `undefined`. */
const UNDEFINED = 0 as Pointer;
const [ENCODER, DECODER] = [new TextEncoder(), new TextDecoder("utf-8", { ignoreBOM: true })];
const MOST_BYTES_OF_A_CHARACTER = 3;

/** In the words of V8 and Safari, and of Firefox. */
const HOST_STACK_IS_FULL = /^(RangeError: .*call stack|InternalError: too much recursion)/;

export const START_OF_TIME = Date.UTC(2026, 0, 1, 12);

/** QuickJS with the guest's runtime in it. Only text passes between the two. */
export class Engine {
  /** Answers the guest. It may throw `Stopped`. */
  onRequest: (topic: string, detail: unknown) => string = () => "";
  /** Milliseconds on the guest's clock, which moves only when it is read or the guest pauses. */
  elapsed = 0;
  /** Tells the time instead, while the guest shares a clock with a spec. */
  sharedClock: (() => number) | undefined;
  readonly meter: Meter;
  /** The state before any student's code. */
  readonly blank: Snapshot;
  private readonly assets: Assets;
  private readonly memory: Uint8Array;
  private readonly words: DataView;
  private readonly runtime: Pointer;
  private readonly context: Pointer;
  private readonly handler: Pointer;
  private readonly stackHere: Pointer;

  static async start(
    platform: Platform,
    memoryMegabytes: number,
    cpuLimitSeconds: number = CPU_LIMIT_SECONDS,
  ): Promise<Engine> {
    let engine: Engine | undefined;
    // QuickJS seeds Math.random from the clock, so this fixes chance too.
    const now = (): number => engine?.sharedClock?.() ?? START_OF_TIME + (engine ? engine.elapsed++ : 0);
    engine = new Engine(await startMachine(platform, { memoryMegabytes, cpuLimitSeconds, now }), platform);
    return engine;
  }

  private constructor(
    private readonly machine: Machine,
    { assets, stackBytes = STACK_LIMIT_BYTES }: Platform,
  ) {
    this.assets = assets;
    const { ffi, module, meter } = machine;
    this.meter = meter;
    this.memory = module.HEAPU8;
    this.words = new DataView(this.memory.buffer);
    module.callbacks = {
      ...module.callbacks,
      freeHostRef: () => {},
      shouldInterrupt: () => (this.shouldInterrupt() ? 1 : 0),
      callFunction: (_asyncify, _context, _this, count, list) => {
        const textAt = (at: number): string => this.toText(ffi.QTS_ArgvGetJSValueConstPointer(list, at) as Pointer);
        const text = count > 1 ? textAt(1) : undefined;
        const answer = this.onRequest(textAt(0), count > 2 ? JSON.parse(text as string) : text);
        return answer === "" ? UNDEFINED : this.fromText(answer);
      },
    };
    this.runtime = ffi.QTS_NewRuntime() as Pointer;
    this.context = ffi.QTS_NewContext(this.runtime, 0 as Pointer) as Pointer;
    ffi.QTS_RuntimeSetMaxStackSize(this.runtime, stackBytes);
    ffi.QTS_RuntimeEnableInterruptHandler(this.runtime);
    this.evaluate(assets.guest, "<runtime>");
    const connect = this.evaluate("connect", "<runtime>");
    this.handler = this.call(connect, ffi.QTS_NewFunction(this.context, "host", 1, false, 1 as Pointer) as Pointer);
    this.stackHere = this.evaluate("((Original) => () => new Original().stack)(Error)", "<runtime>");
    this.blank = this.snapshot();
  }

  snapshot(): Snapshot {
    return this.machine.heap.snapshot();
  }

  restore(snapshot: Snapshot): void {
    this.machine.heap.restore(snapshot);
    this.elapsed = 0;
  }

  evaluate(code: string, fileName: string): Pointer {
    return this.guarded(() =>
      this.withBytes(code, (bytes, length) =>
        this.machine.ffi.QTS_Eval(this.context, bytes, length, fileName, 0 as Pointer, 0 as Pointer),
      ),
    );
  }

  /** The guest names the library, so the name may be anything. */
  librarySource(name: string): string {
    if (!Object.hasOwn(this.assets.libraries, name)) throw new TypeError(`There is no library ${name}.`);
    return this.assets.libraries[name];
  }

  send(text: string): string {
    const { ffi } = this.machine;
    const request = this.fromText(text);
    const reply = this.call(this.handler, request);
    const answer = this.toText(reply);
    ffi.QTS_FreeValuePointer(this.context, request);
    ffi.QTS_FreeValuePointer(this.context, reply);
    return answer;
  }

  /** Runs what promises have queued, and says whether there was anything. */
  runJobs(): boolean {
    const { ffi } = this.machine;
    if (!ffi.QTS_IsJobPending(this.runtime)) return false;
    this.guarded(() => this.withBytes("    ", (slot) => ffi.QTS_ExecutePendingJob(this.runtime, -1, slot)));
    return true;
  }

  /** Where the code is, while it waits for the host. */
  stackNow(): string {
    const { ffi } = this.machine;
    return this.toText(ffi.QTS_Call(this.context, this.stackHere, ffi.QTS_GetUndefined(), 0, UNDEFINED) as Pointer);
  }

  /** In async code an interruption only rejects a promise, and its trace is lost. So the place is noted beforehand. */
  private shouldInterrupt(): boolean {
    const { interruption } = this.meter;
    if (interruption && interruption.kind !== "memory" && interruption.stack === undefined) {
      interruption.stack = "";
      interruption.stack = this.stackNow();
    }
    return interruption !== undefined;
  }

  private call(callee: Pointer, argument: Pointer): Pointer {
    const { ffi } = this.machine;
    return this.guarded(() =>
      this.withBytes("    ", (list) => {
        this.words.setUint32(list, argument, true);
        return ffi.QTS_Call(this.context, callee, ffi.QTS_GetUndefined(), 1, list);
      }),
    );
  }

  /** Runs the engine, and turns each way in which that can end badly into `Stopped`. */
  private guarded(run: () => number): Pointer {
    try {
      const value = run() as Pointer;
      const thrown = this.machine.ffi.QTS_ResolveException(this.context, value) as Pointer;
      const stack = thrown ? this.property(thrown, "stack") : undefined;
      if (this.meter.interruption)
        throw new Stopped({ ...this.meter.interruption, stack: stack ?? this.meter.interruption.stack });
      if (!thrown) return value;
      const [name, message] = [this.property(thrown, "name"), this.property(thrown, "message")];
      throw new Stopped({ kind: "uncaught", name, message, stack });
    } catch (error) {
      if (HOST_STACK_IS_FULL.test(`${error}`)) throw new Stopped({ kind: "recursion" });
      // Some paths in QuickJS trap, rather than throw, when an allocation fails.
      if (error instanceof WebAssembly.RuntimeError && this.meter.interruption)
        throw new Stopped(this.meter.interruption);
      throw error;
    }
  }

  private property(owner: Pointer, name: string): string {
    return this.toText(this.machine.ffi.QTS_GetProp(this.context, owner, this.fromText(name)) as Pointer);
  }

  private toText(value: Pointer): string {
    const { ffi } = this.machine;
    const bytes = ffi.QTS_GetString(this.context, value);
    const text = bytes ? DECODER.decode(this.memory.subarray(bytes, this.memory.indexOf(0, bytes))) : "";
    ffi.QTS_FreeCString(this.context, bytes);
    return text;
  }

  private fromText(text: string): Pointer {
    return this.withBytes(text, (bytes) => this.machine.ffi.QTS_NewString(this.context, bytes)) as Pointer;
  }

  private withBytes(text: string, use: (bytes: Pointer, length: number) => number): number {
    const { module } = this.machine;
    const most = MOST_BYTES_OF_A_CHARACTER * text.length;
    const bytes = module._malloc(most + 1) as Pointer;
    if (!bytes) throw new Stopped({ kind: "memory" });
    const { written: length } = ENCODER.encodeInto(text, this.memory.subarray(bytes, bytes + most));
    this.memory[bytes + length] = 0;
    const value = use(bytes, length);
    module._free(bytes);
    return value;
  }
}
