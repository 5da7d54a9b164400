import {
  type HostRequest,
  type LoadRequest,
  type PlainCall,
  type PlainReply,
  type Reply,
  SOLUTION_MODULE,
} from "../protocol.js";
import { unpackCopies, ValueTable } from "../values/table.js";
import { isPlain, isPlainOrList, type Operation, perform, TooLarge } from "../values/wire.js";
import { installCapabilities, supplied } from "./capabilities.js";
import { joinGivenClasses } from "./classes.js";
import { graded, prepareGraded, state } from "./graded.js";
import { ask, type Callable, call, connectTo, type HostFunction, parse, stop, stringify } from "./host.js";
import { answers, defineModule, loadModule, runAsProgram } from "./modules.js";
import { forgetSightings, watchBuiltIns } from "./sightings.js";

/** A call that the host is waiting for. */
interface Task {
  touched: unknown[];
  untilIdle: boolean;
  wasPromise?: boolean;
  outcome?: { threw: boolean; value: unknown };
}

const LONGEST_STACK = 20_000;
const values: ValueTable = new ValueTable(-1, callHost);
let task: Task;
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

/** After an overflow, the whole trace has a line for each of many thousands of calls. */
function stackOf(thrown: unknown): string {
  return `${(thrown as Error | undefined)?.stack ?? ""}`.slice(0, LONGEST_STACK);
}

function finish({ touched, wasPromise, outcome }: Task): Reply {
  if (!outcome) return { status: "waiting" };
  try {
    const parcel = values.pack([outcome.value], touched);
    if (!outcome.threw) return { status: "returned", parcel, wasPromise };
    return { status: "threw", parcel, wasPromise, stack: stackOf(outcome.value) };
  } catch (error) {
    if (error instanceof TooLarge) stop({ kind: "too-large" });
    throw error;
  }
}

function begin(run: () => unknown, touched: unknown[], untilIdle: boolean): Reply {
  const started: Task = { touched, untilIdle };
  const settle = (threw: boolean) => (value: unknown) => {
    started.outcome = { threw, value };
  };
  try {
    const value = run();
    started.wasPromise = value instanceof Promise;
    if (value instanceof Promise) value.then(settle(false), settle(true));
    else settle(false)(value);
  } catch (error) {
    settle(true)(error);
  }
  task = started;
  return untilIdle && !started.outcome?.threw ? { status: "waiting" } : finish(started);
}

/** A console program may go on in timers after its function has returned. */
function resume(): Reply {
  const goesOn = !task.outcome || (task.untilIdle && !task.outcome.threw);
  if (goesOn && supplied.some((one) => one.runWaiting?.())) return { status: "waiting" };
  return task.outcome ? finish(task) : stop({ kind: "never-settles" });
}

function load(request: LoadRequest): void {
  Reflect.deleteProperty(globalThis, "defineModule");
  const needsSolution = Object.keys(request.swaps).length > 0;
  const solution = needsSolution ? (loadModule(SOLUTION_MODULE) as Record<string, Callable>) : {};
  prepareGraded(request, solution);
  watchBuiltIns(request.builtIns);
  state.loading = true;
  modules = request.modules.map(loadModule);
  joinGivenClasses(solution, Object.assign({}, ...modules.toReversed()), request.graded);
  state.loading = false;
  for (const one of supplied) one.dropWaiting?.();
}

function exportNamed(name: string): unknown {
  return name in graded ? graded[name] : modules.find((exports) => name in exports)?.[name];
}

function callPlainly(name: string, args: unknown[]): PlainReply | Reply {
  values.noteCrossed(args);
  let returned: unknown;
  try {
    returned = call(exportNamed(name) as Callable, undefined, args);
  } catch (value) {
    return finish({ touched: args, untilIdle: false, outcome: { threw: true, value } });
  }
  const isStillPlain = (returned === undefined || isPlain(returned)) && args.every(isPlainOrList);
  if (!isStillPlain) return begin(() => returned, args, false);
  return returned === undefined ? [args] : [args, returned];
}

function handle(request: HostRequest | PlainCall): Reply | PlainReply | undefined {
  if (Array.isArray(request) || request.topic === "perform") forgetSightings();
  if (Array.isArray(request)) return callPlainly(request[0], request[1]);
  switch (request.topic) {
    case "load":
      return void load(request);
    case "script":
      state.lie = request.lie;
      for (const [at, answer] of unpackCopies(request.answers).entries())
        answers.set(request.names[at], answer as unknown[]);
      return undefined;
    case "main":
      return begin(() => runAsProgram(request.module, request.argv), [], true);
    case "perform": {
      const { name, operation } = request;
      const operands = values.unpack(request.operands);
      const target = name === undefined ? [] : [exportNamed(name)];
      const isLookup = operation === "get" && name !== undefined && operands.length === 0;
      const run = (): unknown => (isLookup ? target[0] : perform(operation, [...target, ...operands]));
      return begin(run, operands, request.untilIdle ?? false);
    }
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
    // The solution's functions share this engine when they are swapped in, and their source must stay unread.
    Function.prototype.toString = function hidden(this: Callable): string {
      return `function ${this.name}() { [code] }`;
    };
    return (text) => stringify(handle(parse(text)) ?? null);
  },
});
