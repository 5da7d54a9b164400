import { clone } from "../../../support/clone.js";
import { packCopies } from "../values/table.js";
import { ask, type Callable, stop, tell } from "./host.js";
import { pause, timerGlobals } from "./timers.js";

const PLAIN_METHODS = ["log", "info", "debug", "warn", "error", "trace", "dirxml"];
const OTHER_METHODS = ["dir", "table", "assert", "count", "countReset", "group", "groupCollapsed", "groupEnd"];
const SILENT_METHODS = ["clear", "time", "timeLog", "timeEnd"];

function nothing(): void {}

/** Node itself formats whatever is more than plain strings and numbers, so that it looks as it would at home. */
function createConsole(): Record<string, Callable> {
  const methods: Record<string, Callable> = {};
  for (const method of [...PLAIN_METHODS, ...OTHER_METHODS]) {
    const isPlain = PLAIN_METHODS.includes(method);
    methods[method] = (...values: unknown[]): void => {
      if (isPlain && values.length === 1 && typeof values[0] === "string") tell("print", `${values[0]}\n`);
      else tell("console", [isPlain ? "log" : method, packCopies(values)]);
    };
  }
  for (const method of SILENT_METHODS) methods[method] = nothing;
  return methods;
}

const start = Date.now();

function uptime(): number {
  return (Date.now() - start) / 1000;
}

function hrtime([seconds, nanoseconds]: number[] = [0, 0]): number[] {
  const elapsed = uptime() - seconds - nanoseconds / 1e9;
  return [Math.floor(elapsed), Math.round((elapsed % 1) * 1e9)];
}

function createProcess(): Record<string, unknown> {
  const stdout = {
    columns: 80,
    rows: 24,
    clearLine: nothing,
    clearScreenDown: nothing,
    cursorTo: nothing,
    moveCursor: nothing,
    write(text: unknown, ...rest: unknown[]): boolean {
      if (typeof text !== "string") throw new TypeError("process.stdout.write takes a string");
      tell("print", text);
      for (const callback of rest)
        if (typeof callback === "function") timerGlobals.queueMicrotask(callback as Callable);
      return true;
    },
  };
  const read = (): never => stop({ kind: "unsupported-import", specifier: "process.stdin" });
  const stdin = { fd: 0, on: read, once: read, read, pause: nothing, resume: nothing, setEncoding: nothing };
  return {
    argv: ["node", "main.js"],
    env: {},
    platform: "linux",
    stdin: { ...stdin, destroy: nothing, end: nothing, unref: nothing },
    stdout,
    stderr: stdout,
    on: nothing,
    uptime,
    hrtime: Object.assign(hrtime, { bigint: (): bigint => BigInt(Math.round(uptime() * 1e9)) }),
    nextTick: timerGlobals.queueMicrotask,
    exit: (): never => stop({ kind: "exit" }),
  };
}

const INTL_METHODS = { NumberFormat: "format", ListFormat: "format", PluralRules: "select", Collator: "compare" };

function intl(kind: keyof typeof INTL_METHODS, locale: unknown, options: unknown, values: unknown[]): unknown {
  const { answer, error } = ask<{ answer: unknown; error?: string }>("intl", {
    kind,
    method: INTL_METHODS[kind],
    settings: [locale ?? "en-US", options ?? {}],
    values: packCopies(values),
  });
  if (error) throw new RangeError(error);
  return answer;
}

function createIntl(): Record<string, unknown> {
  const entries = Object.entries(INTL_METHODS).map(([kind, method]) => [
    kind,
    function create(locale: unknown, options: unknown): object {
      return { [method]: (...values: unknown[]) => intl(kind as keyof typeof INTL_METHODS, locale, options, values) };
    },
  ]);
  return Object.fromEntries(entries);
}

function replaceMethod(owner: object, name: string, value: (this: never, ...values: never[]) => unknown): void {
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

export const guestConsole: Record<string, Callable> = createConsole();
export const guestProcess: Record<string, unknown> = createProcess();

/** Supplies what a beginner may use of Node, and QuickJS lacks. */
export function installGlobals(): void {
  Object.assign(globalThis, timerGlobals, {
    global: globalThis,
    console: guestConsole,
    process: guestProcess,
    Intl: createIntl(),
    performance: { now: (): number => Date.now() - start },
    structuredClone: (value: unknown): unknown => clone(value),
    Atomics: { wait: (_array: unknown, _index: number, _value: number, delay: number): void => pause(delay) },
  });
  replaceMethod(
    String.prototype,
    "localeCompare",
    function (this: string, other: unknown, locale: unknown, options: unknown) {
      return intl("Collator", locale, options, [`${this}`, `${other}`]);
    },
  );
  replaceMethod(Number.prototype, "toLocaleString", function (this: number, locale: unknown, options: unknown) {
    return intl("NumberFormat", locale, options, [Number(this)]);
  });
  // The solution's functions share this engine when they are swapped in, and their source must stay unread.
  replaceMethod(Function.prototype, "toString", function (this: Callable) {
    return `function ${this.name}() { [code] }`;
  });
}
