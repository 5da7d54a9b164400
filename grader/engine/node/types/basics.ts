import { nodeModule } from "./node-module.js";

const WITH_TEXT = "(...values: any[]) => string";
const WITH_PROMISE = "(...values: any[]) => Promise<void>";

const ANY = (names: string): string => `export const ${names.split(" ").map((name) => `${name}: any`)};`;
const ASSERT = `${ANY("equal notEqual strictEqual notStrictEqual deepEqual notDeepEqual deepStrictEqual notDeepStrictEqual")}
  ${ANY("match doesNotMatch throws doesNotThrow rejects doesNotReject ifError strict AssertionError")}
  export function ok(value: unknown, message?: string | Error): asserts value;
  export function fail(message?: string | Error): never;
  const assert: { (value: unknown, message?: string | Error): asserts value; ok: typeof ok; fail: typeof fail; [other: string]: any };`;
const TIMERS = "setTimeout setInterval setImmediate";

const MODULES = {
  assert: ASSERT,
  "assert/strict": ASSERT,
  crypto: `${ANY("randomBytes getRandomValues createHash hash webcrypto")}
    export function randomInt(...bounds: any[]): number; export function randomUUID(): string;`,
  perf_hooks: "export const performance: typeof globalThis.performance;",
  timers: ANY(`${TIMERS} clearTimeout clearInterval clearImmediate promises`),
  "timers/promises": ANY(`${TIMERS} scheduler`),
  buffer: "export const Buffer: typeof globalThis.Buffer; export type Buffer = globalThis.Buffer;",
  module: "export function createRequire(from: any): typeof require;",
  os: `export const EOL: string, platform: ${WITH_TEXT}, homedir: ${WITH_TEXT}, tmpdir: ${WITH_TEXT};`,
  path: `export const ${"join resolve normalize relative dirname basename extname format".split(" ").map((name) => `${name}: ${WITH_TEXT}`)};
    export const sep: string, delimiter: string, posix: any, win32: any, parse: any, isAbsolute: (path: string) => boolean;`,
  process: `export const argv: string[], stdin: NodeJS.ReadStream, stdout: NodeJS.WriteStream, stderr: NodeJS.WriteStream;
    export const env: typeof process.env, platform: string, nextTick: any, hrtime: any, uptime: any, on: any;
    export function exit(code?: number): never; export function cwd(): string;`,
  stream: "export const promises: any; export function finished(stream: any, callback: (error?: any) => void): void;",
  "stream/consumers": "export function text(stream: any): Promise<string>;",
  "stream/promises": `export const finished: ${WITH_PROMISE}, pipeline: ${WITH_PROMISE};`,
  url: `export const URL: typeof globalThis.URL, URLSearchParams: typeof globalThis.URLSearchParams;
    export type URL = globalThis.URL; export const fileURLToPath: ${WITH_TEXT}, pathToFileURL: (path: string) => URL;`,
  util: `export function promisify(run: any): (...values: any[]) => Promise<any>;
    export const format: ${WITH_TEXT}, styleText: ${WITH_TEXT}, stripVTControlCharacters: ${WITH_TEXT};
    ${ANY("inspect formatWithOptions isDeepStrictEqual parseArgs types callbackify inherits")}
    export const TextEncoder: typeof globalThis.TextEncoder, TextDecoder: typeof globalThis.TextDecoder;`,
  events: `export class EventEmitter extends NodeJS.Emitter { static once: typeof once }
    export function once(emitter: any, event: string): Promise<any[]>;
    export function on(emitter: any, event: string): AsyncIterableIterator<any[]>;`,
};

const DEFAULT_EXPORTS: Record<string, string> = {
  process: "process",
  events: "EventEmitter",
  assert: "assert",
  "assert/strict": "assert",
};

export const BASICS_TYPES: string = `
  type BufferEncoding = string;
  interface Buffer extends Uint8Array {
    toString(encoding?: string, start?: number, end?: number): string;
    slice(start?: number, end?: number): Buffer; subarray(start?: number, end?: number): Buffer;
    includes(value: any, from?: number): boolean; indexOf(value: any, from?: number): number;
    write: any; copy: any; equals: any; compare: any; toJSON: any; [other: \`\${"read" | "write"}\${string}\`]: any;
  }
  declare var Buffer: {
    new (...values: any[]): Buffer; from(...values: any[]): Buffer; alloc(...values: any[]): Buffer;
    concat(...values: any[]): Buffer; [other: string]: any;
  };
  declare class TextEncoder { encode(text?: string): Uint8Array }
  declare class TextDecoder { constructor(encoding?: string, options?: object); decode(bytes?: any, options?: object): string }
  declare class URL {
    constructor(address: any, base?: any); static canParse(address: any, base?: any): boolean;
    href: string; origin: string; protocol: string; username: string; password: string; host: string;
    hostname: string; port: string; pathname: string; search: string; hash: string;
    searchParams: URLSearchParams; toJSON(): string;
  }
  declare class URLSearchParams {
    constructor(query?: any); size: number; get(name: string): string | null; getAll(name: string): string[];
    has(name: string, value?: string): boolean; set(name: string, value: string): void; sort(): void;
    append(name: string, value: string): void; delete(name: string, value?: string): void;
    forEach(visit: (value: string, name: string) => void): void; keys(): IterableIterator<string>;
    values(): IterableIterator<string>; entries(): IterableIterator<[string, string]>;
    [Symbol.iterator](): IterableIterator<[string, string]>;
  }
  declare function btoa(text: string): string;
  declare function atob(text: string): string;
  declare var crypto: { randomUUID(): string; getRandomValues<View>(view: View): View };
  declare function require<Name extends string>(name: Name): Name extends keyof NodeJS.Modules ? NodeJS.Modules[Name] : any;
  declare namespace require { const main: unknown }
  ${Object.entries(MODULES)
    .map(([name, members]) => nodeModule(name, members, DEFAULT_EXPORTS[name]))
    .join("\n")}`;
