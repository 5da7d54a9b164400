import {
  type HostRequest,
  type LoadRequest,
  type Patience,
  type PlainCall,
  type PlainReply,
  type Reply,
  SOLUTION_MODULE,
} from "../protocol.js";
import { isOnMember, type Operation, perform } from "../values/operations.js";
import { pastMirrors } from "../values/rebuild.js";
import { unpackCopies, ValueTable } from "../values/table.js";
import { isPlain, isPlainOrList, TooLarge } from "../values/wire.js";
import { watchBuiltIns } from "./built-ins.js";
import { hearPrints, installCapabilities, supplied } from "./capabilities.js";
import { joinGivenClasses } from "./classes.js";
import { forgetReports } from "./events.js";
import { graded, joinSubclasses, prepareGraded, state } from "./graded.js";
import { ask, type Callable, call, connectTo, type HostFunction, parse, stop, stringify } from "./host.js";
import { answers, defineModule, loadInTurn, loadModule, runAsProgram } from "./modules.js";
import { relayCalls } from "./spies.js";
import { noteDirectCall } from "./swapped-methods.js";

/** A call that the host is waiting for. */
interface Task {
  touched: unknown[];
  patience: Patience;
  promise?: Promise<unknown>;
  outcome?: { threw: boolean; value: unknown };
}

const LONGEST_STACK = 20_000;
const newTable = (): ValueTable => new ValueTable(-1, { remote: callHost, copyOf: providedPrototype });
let values = newTable();
let task: Task;
/** Taken before any student's code can replace them. */
let timers: Pick<typeof globalThis, "setTimeout" | "clearTimeout">;
let modules: Record<string, unknown>[] = [];

function callHost(operation: Operation, operands: unknown[]): unknown {
  const reply = ask<Reply & { status: "returned" | "threw" }>("perform", {
    operation,
    operands: values.pack(operands),
  });
  const [value] = values.unpack(reply.parcel);
  if (reply.status === "threw") throw value;
  return value;
}

function providedPrototype(file: string, name: string): object | undefined {
  try {
    const exports = loadModule(`provided/${file}`);
    const exported = [exports, ...Object.values(exports)] as (Callable | undefined)[];
    return exported.find((value) => value?.name === name)?.prototype;
  } catch {
    // The specs may use files that students do not get.
    return undefined;
  }
}

/** After an overflow, the whole trace has a line for each of many thousands of calls. */
function stackOf(thrown: unknown): string {
  return `${(thrown as Error | undefined)?.stack ?? ""}`.slice(0, LONGEST_STACK);
}

function finish({ touched, promise, outcome }: Task): Reply {
  if (!outcome) return { status: "waiting" };
  const wasPromise = promise !== undefined;
  try {
    const parcel = values.pack([outcome.value], touched);
    if (!outcome.threw) return { status: "returned", parcel, wasPromise };
    return { status: "threw", parcel, wasPromise, stack: stackOf(outcome.value) };
  } catch (error) {
    if (error instanceof TooLarge) stop({ kind: "too-large" });
    throw error;
  }
}

function begin(run: () => unknown, touched: unknown[], patience: Patience): Reply {
  const started: Task = { touched, patience };
  const settle = (threw: boolean) => (value: unknown) => {
    started.outcome = { threw, value };
  };
  try {
    const value = run();
    if (value instanceof Promise && patience !== "none") started.promise = value;
    if (started.promise) started.promise.then(settle(false), settle(true));
    else settle(false)(value);
  } catch (error) {
    settle(true)(error);
  }
  if (patience !== "none") task = started;
  return patience === "idle" && !started.outcome?.threw ? { status: "waiting" } : finish(started);
}

function runTicks(): boolean {
  return supplied.some((one) => one.runTicks?.());
}

/** As in Node, the ticks that a timer asks for run before the promises that it has settled. */
function runWaiting(): boolean {
  if (runTicks()) return true;
  const ran = supplied.some((one) => one.runWaiting?.());
  runTicks();
  return ran;
}

/** A console program may go on in timers after its function has returned. */
function resume(): Reply {
  const { touched, patience, promise, outcome } = task;
  if (patience === "jobs")
    return finish(outcome ? task : { touched, patience, outcome: { threw: false, value: promise } });
  const goesOn = !outcome || (patience === "idle" && !outcome.threw);
  if (goesOn && runWaiting()) return { status: "waiting" };
  return task.outcome ? finish(task) : stop({ kind: "never-settles" });
}

/** Says whether the student's code had a timer to run. One of our own marks the limit, and runs if none is due sooner. */
function runTimerWithin(milliseconds: number | "any"): boolean {
  let isAtLimit = false;
  const reach = (): void => {
    isAtLimit = true;
  };
  const limit = milliseconds === "any" ? undefined : timers.setTimeout(reach, milliseconds);
  const ran = runWaiting();
  timers.clearTimeout(limit);
  return ran && !isAtLimit;
}

function dropWaiting(): void {
  for (const one of supplied) one.dropWaiting?.();
}

function load(request: LoadRequest): unknown {
  Reflect.deleteProperty(globalThis, "defineModule");
  if (Object.keys(request.swaps).length === 0) return loadBeside({}, request);
  const withSolution = (): unknown => loadBeside(loadModule(SOLUTION_MODULE) as Record<string, Callable>, request);
  return request.awaits ? loadInTurn([SOLUTION_MODULE]).then(withSolution) : withSolution();
}

function loadBeside(solution: Record<string, Callable>, request: LoadRequest): unknown {
  prepareGraded(request, solution);
  watchBuiltIns(request.builtIns);
  state.loading = true;
  const join = (): void => {
    modules = request.modules.map(loadModule);
    joinGivenClasses(solution, Object.assign({}, ...modules.toReversed()), request.graded);
    joinSubclasses();
    state.loading = false;
    dropWaiting();
  };
  return request.awaits ? loadInTurn(request.modules).then(join) : join();
}

function exportNamed(name: string): unknown {
  return name in graded ? graded[name] : modules.find((exports) => name in Object(exports))?.[name];
}

function callPlainly(name: string, args: unknown[]): PlainReply | Reply {
  values.noteCrossed(args);
  let returned: unknown;
  try {
    returned = call(exportNamed(name) as Callable, undefined, args);
  } catch (value) {
    return finish({ touched: args, patience: "none", outcome: { threw: true, value } });
  }
  const isStillPlain = (returned === undefined || isPlain(returned)) && args.every(isPlainOrList);
  if (!isStillPlain) return begin(() => returned, args, "jobs");
  return returned === undefined ? [args] : [args, returned];
}

function handle(request: HostRequest | PlainCall): Reply | PlainReply | undefined {
  const topic = Array.isArray(request) ? "perform" : request.topic;
  if (topic !== "resume") state.isInCheck = topic !== "load";
  // Only a conversation is judged by what it prints.
  const isConversation = topic === "main" || (request as { patience?: Patience }).patience === "idle";
  if (topic === "main" || topic === "load" || topic === "perform") hearPrints(isConversation ? "all" : "a few");
  if (topic === "perform") forgetReports();
  if (Array.isArray(request)) return callPlainly(request[0], request[1]);
  switch (request.topic) {
    case "load":
      return request.awaits ? begin(() => load(request), [], "timers") : void load(request);
    case "next-check":
      values = newTable();
      answers.clear();
      relayCalls([]);
      return void dropWaiting();
    case "script": {
      state.lie ??= request.lie;
      state.version ??= request.version;
      const row = unpackCopies(request.answers);
      for (const [name, count] of request.counts) answers.set(name, row.splice(0, count));
      return undefined;
    }
    case "main":
      return begin(() => runAsProgram(request.module, request.argv), [], "idle");
    case "perform": {
      const { name, operation } = request;
      const operands = values.unpack(request.operands);
      const target = name === undefined ? [] : [exportNamed(name)];
      const isLookup = operation === "get" && name !== undefined && operands.length === 0;
      const all = [...target, ...operands];
      const home = isOnMember(operation) ? pastMirrors(all[0]) : undefined;
      noteDirectCall(home === undefined ? undefined : all[1]);
      return begin(() => (isLookup ? target[0] : perform(operation, all, home)), operands, request.patience);
    }
    case "go-on": {
      const { changes, timer } = request;
      values.unpack(changes);
      const reply = begin(() => timer !== undefined && runTimerWithin(timer), [], "idle");
      task.patience = "jobs";
      return reply;
    }
    case "spy":
      return void relayCalls(request.paths, values.unpack(request.relay)[0] as Callable);
    case "timers":
      if (request.drops) dropWaiting();
      return begin(() => supplied.flatMap((one) => one.timersDue?.() ?? []).join(), [], "none");
    case "resume":
      return resume();
  }
}

Object.assign(globalThis, {
  defineModule,
  connect(host: HostFunction): (text: string) => string {
    Reflect.deleteProperty(globalThis, "connect");
    connectTo(host);
    installCapabilities();
    timers = { setTimeout, clearTimeout };
    // The solution's functions share this engine when they are swapped in, and their source must stay unread.
    Function.prototype.toString = function hidden(this: Callable): string {
      return `function ${this.name}() { [code] }`;
    };
    return (text) => stringify(handle(parse(text)) ?? null);
  },
});
