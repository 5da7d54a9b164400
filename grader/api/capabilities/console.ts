import { Console } from "node:console";
import { Writable } from "node:stream";
import type { Capability } from "./capability.js";

const LIKE_LOG = ["log", "info", "debug", "warn", "error", "trace", "dirxml"];
const FORMATTED = ["log", "dir", "table", "assert", "count", "countReset", "group", "groupCollapsed", "groupEnd"];
const SILENT = ["clear", "time", "timeLog", "timeEnd"];

interface Printing {
  print(text: string): void;
  format(method: string, ...values: unknown[]): void;
}

function nothing(): void {}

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
    return {
      print: (text) => write(`${text}`),
      // Node itself formats whatever is more than one plain string, so that it looks as it would at home.
      format(method, ...values) {
        printer ??= new Console({
          stdout: Object.assign(new Writable(), { write }),
          colorMode: false,
          ignoreErrors: false,
        });
        if (FORMATTED.includes(method)) Reflect.apply(Reflect.get(printer, method), printer, values);
      },
    };
  },

  supply({ print, format }) {
    const console: Record<string, (...values: unknown[]) => void> = {};
    for (const method of FORMATTED) console[method] = (...values) => format(method, ...values);
    for (const method of SILENT) console[method] = nothing;
    for (const method of LIKE_LOG) {
      console[method] = (...values) =>
        values.length === 1 && typeof values[0] === "string" ? print(`${values[0]}\n`) : format("log", ...values);
    }
    const write = (text: unknown, encoding?: unknown, callback: unknown = encoding): boolean => {
      if (typeof text === "string") print(text);
      else if (text instanceof Uint8Array) print(Buffer.from(text).toString());
      else throw new TypeError("process.stdout.write takes a string");
      if (typeof callback === "function") queueMicrotask(callback as () => void);
      return true;
    };
    const cursor = { clearLine: nothing, clearScreenDown: nothing, cursorTo: nothing, moveCursor: nothing };
    const stdout = { fd: 1, columns: 80, rows: 24, ...cursor, write, on: nothing, once: nothing, end: nothing };
    return { globals: { console }, process: { stdout, stderr: stdout }, modules: { console } };
  },
};
