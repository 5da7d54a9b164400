/** The types of what the sandbox supplies beyond the language itself. Where Node's own are rich, these are loose. */
export const AMBIENT_TYPES = `
interface Console {
  log(...data: any[]): void; info(...data: any[]): void; debug(...data: any[]): void;
  warn(...data: any[]): void; error(...data: any[]): void; trace(...data: any[]): void;
  dir(...data: any[]): void; dirxml(...data: any[]): void; table(...data: any[]): void; assert(...data: any[]): void;
  count(label?: string): void; countReset(label?: string): void; clear(): void;
  group(...data: any[]): void; groupCollapsed(...data: any[]): void; groupEnd(): void;
  time(label?: string): void; timeLog(...data: any[]): void; timeEnd(label?: string): void;
}
declare namespace NodeJS {
  interface Timeout { ref(): this; unref(): this }
  interface WriteStream { write(text: string, ...rest: any[]): boolean; [other: string]: any }
}
declare var console: Console;
declare var process: {
  argv: string[]; env: Record<string, string | undefined>; exit(code?: number): never;
  stdout: NodeJS.WriteStream; stderr: NodeJS.WriteStream; [other: string]: any;
};
declare var global: typeof globalThis;
declare var performance: { now(): number };
declare function setTimeout(callback: (...values: any[]) => void, delay?: number, ...values: any[]): NodeJS.Timeout;
declare function setInterval(callback: (...values: any[]) => void, delay?: number, ...values: any[]): NodeJS.Timeout;
declare function setImmediate(callback: (...values: any[]) => void, ...values: any[]): NodeJS.Timeout;
declare function clearTimeout(timer: NodeJS.Timeout | undefined): void;
declare function clearInterval(timer: NodeJS.Timeout | undefined): void;
declare function clearImmediate(timer: NodeJS.Timeout | undefined): void;
declare function queueMicrotask(callback: () => void): void;
declare function structuredClone<Value>(value: Value): Value;
interface ImportMeta { url: string; dirname: string; filename: string; main: boolean }
declare module "gradekit/scanner" {
  export class Scanner {
    constructor(source?: unknown);
    next(): string; nextLine(): string; hasNext(): boolean; hasNextLine(): boolean; close(): void;
  }
}
`;
