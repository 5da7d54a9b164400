import { Console } from "node:console";
import { Writable } from "node:stream";
import { inspect } from "node:util";
import { withLacking } from "../lacking.js";
import { fromLikeness } from "../likeness/rebuild.host.js";
import type { Capability, Libraries } from "./capability.js";

const LIKE_LOG = ["log", "info", "debug", "warn", "error", "trace", "dirxml"];
const FORMATTED = ["log", "dir", "table", "assert", "count", "countReset", "group", "groupCollapsed", "groupEnd"];
/** How long something took would differ from run to run. */
const SILENT = ["clear", "time", "timeLog", "timeEnd", "timeStamp", "profile", "profileEnd"];

interface Printing {
  print(text: string): void;
  format(method: string, ...values: unknown[]): void;
  formatLikeness(method: string, likeness: string): void;
  inspect(likeness: string): string;
}

function nothing(): void {}

function isPrimitive(value: unknown): boolean {
  return value === null || (typeof value !== "object" && typeof value !== "function");
}

/** `console`, `process.stdout` and `process.stderr`. All that they print is one stream of output. */
export const consoleCapability: Capability<Printing> = {
  types: `
    interface Console {
      log(...data: any[]): void; info(...data: any[]): void; debug(...data: any[]): void;
      warn(...data: any[]): void; error(...data: any[]): void; trace(...data: any[]): void;
      dir(...data: any[]): void; dirxml(...data: any[]): void; table(...data: any[]): void; assert(...data: any[]): void;
      count(label?: string): void; countReset(label?: string): void; clear(): void;
      group(...data: any[]): void; groupCollapsed(...data: any[]): void; groupEnd(): void;
      time(label?: string): void; timeLog(...data: any[]): void; timeEnd(label?: string): void;
    }
    declare var console: Console;
    declare namespace NodeJS {
      interface WriteStream { write(text: string, ...rest: any[]): boolean; [other: string]: any }
    }`,

  serve({ write }) {
    let printer: Console | undefined;
    // Node itself formats whatever is more than one plain string, so that it looks as it would at home.
    function format(method: string, ...values: unknown[]): void {
      printer ??= new Console({
        stdout: Object.assign(new Writable(), { write }),
        colorMode: false,
        ignoreErrors: false,
      });
      if (FORMATTED.includes(method)) Reflect.apply(Reflect.get(printer, method), printer, values);
    }
    return {
      print: (text) => write(`${text}`),
      format,
      formatLikeness: (method, likeness) => format(method, ...fromLikeness(likeness)),
      inspect: (likeness) => Reflect.apply(inspect, undefined, fromLikeness(likeness)),
    };
  },

  supply(host, around) {
    const { print, format } = host;
    let showing: ReturnType<Libraries["showing"]["showingWith"]> | undefined;
    let hasGrouped = false;
    const show = (method: string, values: unknown[]): void => {
      if (!around.isHeard()) return;
      hasGrouped ||= method.startsWith("group");
      if (method === "log" && values.length === 1 && typeof values[0] === "string" && !hasGrouped)
        print(`${values[0]}\n`);
      else if (values.every(isPrimitive)) format(method, ...values);
      else {
        showing ??= around.library("showing").showingWith(host.inspect);
        host.formatLikeness(method, showing.likeness(values, method === "log"));
      }
    };
    const console: Record<string, (...values: unknown[]) => void> = {};
    for (const method of FORMATTED) console[method] = (...values) => show(method, values);
    for (const method of SILENT) console[method] = nothing;
    for (const method of LIKE_LOG) console[method] = (...values) => show("log", values);
    const write = (text: unknown, encoding?: unknown, callback: unknown = encoding): boolean => {
      if (typeof text !== "string" && !(text instanceof Uint8Array))
        throw new TypeError("process.stdout.write takes a string");
      const isPlain = typeof text === "string" && (typeof encoding !== "string" || /^utf-?8$/i.test(encoding));
      if (around.isHeard()) print(isPlain ? text : Buffer.from(text as string, encoding as BufferEncoding).toString());
      if (typeof callback === "function") queueMicrotask(callback as () => void);
      return true;
    };
    const end = (text?: unknown): void => void (typeof text === "string" && write(text));
    const cursor = { clearLine: nothing, clearScreenDown: nothing, cursorTo: nothing, moveCursor: nothing };
    const stdout = { fd: 1, columns: 80, rows: 24, ...cursor, write, on: nothing, once: nothing, end };
    withLacking(console, "console", around);
    withLacking(stdout, "process.stdout", around);
    return { globals: { console }, process: { stdout, stderr: stdout }, modules: { console } };
  },
};
