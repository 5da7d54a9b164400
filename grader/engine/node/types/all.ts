import { BASICS_TYPES } from "./basics.js";
import { FILE_TYPES } from "./files.js";
import { INPUT_TYPES } from "./input.js";

const CONSOLE_TYPES = `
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
  }`;

const TIMERS_TYPES = `
  declare namespace NodeJS { interface Timeout { ref(): this; unref(): this; refresh(): this; hasRef(): boolean } }
  declare function setTimeout(callback: (...values: any[]) => void, delay?: number, ...values: any[]): NodeJS.Timeout;
  declare function setInterval(callback: (...values: any[]) => void, delay?: number, ...values: any[]): NodeJS.Timeout;
  declare function setImmediate(callback: (...values: any[]) => void, ...values: any[]): NodeJS.Timeout;
  declare function clearTimeout(timer: NodeJS.Timeout | number | undefined): void;
  declare function clearInterval(timer: NodeJS.Timeout | number | undefined): void;
  declare function clearImmediate(timer: NodeJS.Timeout | number | undefined): void;
  declare function queueMicrotask(callback: () => void): void;`;

const V8_TYPES = `
  interface ErrorConstructor { captureStackTrace(target: object, above?: Function): void; stackTraceLimit: number }`;

const PROCESS_TYPES = `
  declare var process: {
    argv: string[]; env: Record<string, string | undefined>; exit(code?: number): never;
    stdin: NodeJS.ReadStream; stdout: NodeJS.WriteStream; stderr: NodeJS.WriteStream; [other: string]: any;
  };
  declare var __dirname: string, __filename: string;
  declare var module: { exports: any }, exports: any;
  declare var global: typeof globalThis;
  declare var performance: { now(): number };
  declare function structuredClone<Value>(value: Value): Value;
  interface ImportMeta { url: string; dirname: string; filename: string; main: boolean }`;

/** What the type check knows of Node. Where Node's own declarations are rich, these are loose. */
export const NODE_TYPES: string = [
  CONSOLE_TYPES,
  INPUT_TYPES,
  FILE_TYPES,
  BASICS_TYPES,
  TIMERS_TYPES,
  V8_TYPES,
  PROCESS_TYPES,
].join("\n");
