import { nodeModule } from "../declare.host.js";

const WITH_TEXT = "(...values: any[]) => string";
const WITH_PROMISE = "(...values: any[]) => Promise<void>";

const MODULES = {
  buffer: "export const Buffer: typeof globalThis.Buffer; export type Buffer = globalThis.Buffer;",
  module: "export function createRequire(from: any): typeof require;",
  os: `export const EOL: string, platform: ${WITH_TEXT}, homedir: ${WITH_TEXT}, tmpdir: ${WITH_TEXT};`,
  path: `export const ${"join resolve normalize relative dirname basename extname format".split(" ").map((name) => `${name}: ${WITH_TEXT}`)};
    export const sep: string, delimiter: string, posix: any, parse: any, isAbsolute: (path: string) => boolean;`,
  process: `export const argv: string[], stdin: NodeJS.ReadStream, stdout: NodeJS.WriteStream, stderr: NodeJS.WriteStream;
    export const env: typeof process.env, platform: string, nextTick: any, hrtime: any, uptime: any, on: any;
    export function exit(code?: number): never; export function cwd(): string;`,
  stream: "export const promises: any; export function finished(stream: any, callback: (error?: any) => void): void;",
  "stream/consumers": "export function text(stream: any): Promise<string>;",
  "stream/promises": `export const finished: ${WITH_PROMISE}, pipeline: ${WITH_PROMISE};`,
  url: `export const URL: any, fileURLToPath: ${WITH_TEXT}, pathToFileURL: (path: string) => URL;`,
  util: `export function promisify(run: any): (...values: any[]) => Promise<any>;
    export const format: ${WITH_TEXT}, inspect: ${WITH_TEXT}, styleText: ${WITH_TEXT};
    export const TextEncoder: typeof globalThis.TextEncoder, TextDecoder: typeof globalThis.TextDecoder;`,
  events: `export class EventEmitter extends NodeJS.Emitter { static once: typeof once }
    export function once(emitter: any, event: string): Promise<any[]>;
    export function on(emitter: any, event: string): AsyncIterableIterator<any[]>;`,
};

const DEFAULT_EXPORTS: Record<string, string> = { process: "process", events: "EventEmitter" };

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
  declare class TextDecoder { constructor(encoding?: string); decode(bytes?: any, options?: object): string }
  declare class URL { constructor(address: any, base?: any); href: string; pathname: string }
  declare function require<Name extends string>(name: Name): Name extends keyof NodeJS.Modules ? NodeJS.Modules[Name] : any;
  declare namespace require { const main: unknown }
  ${Object.entries(MODULES)
    .map(([name, members]) => nodeModule(name, members, DEFAULT_EXPORTS[name]))
    .join("\n")}`;
