import { nodeModule } from "./node-module.js";

const ACTIONS = "writeFile appendFile access mkdir rm rmdir unlink rename copyFile truncate".split(" ");
const ON_DESCRIPTORS = "open close read write fsync ftruncate".split(" ");

/** What the functions that give something give, by their name and what follows the path. */
const ANSWERS = [
  ["readFile", "options: string | { encoding: string; flag?: string }", "string"],
  ["readFile", "options?: object | null", "Buffer"],
  ["readdir", "options: { withFileTypes: true }", "NodeJS.FileFacts[]"],
  ["readdir", "options?: any", "string[]"],
  ...["stat", "lstat", "fstat"].map((name) => [name, "options?: object", "NodeJS.FileFacts"]),
];

const FAILED = "error: NodeJS.ErrnoException | null";

/** The callback comes after up to five arguments, and the compiler has to know which it is. */
const WITH_CALLBACK = [1, 2, 3, 4, 5]
  .map((count) => Array.from({ length: count }, (_, at) => `value${at}: any`))
  .map((values) => `(${values}, callback: (${FAILED}, ...answers: any[]) => void): void;`)
  .join("");

const FS = `
  ${ANSWERS.map(
    ([name, options, answer]) => `
    export function ${name}Sync(path: any, ${options}): ${answer};`,
  ).join("")}
  ${ANSWERS.map(([name, options, answer]) => {
    const callback = `callback: (${FAILED}, answer: ${answer}) => void`;
    const without = options.includes("?") ? `export function ${name}(path: any, ${callback}): void;` : "";
    return `export function ${name}(path: any, ${options.replace("?", "")}, ${callback}): void; ${without}`;
  }).join("")}
  export const ${[...ACTIONS, ...ON_DESCRIPTORS].map((name) => `${name}Sync: any, ${name}: NodeJS.WithCallback`)};
  export function existsSync(path: any): boolean;
  export function exists(path: any, callback: (exists: boolean) => void): void;
  export function createReadStream(path: any, options?: any): ReadStream;
  export function createWriteStream(path: any, options?: any): WriteStream;
  export type ReadStream = NodeJS.ReadStream; export type Stats = NodeJS.FileFacts; export type Dirent = Stats;
  export type PathLike = any; export type PathOrFileDescriptor = any;
  export interface WriteStream extends NodeJS.Emitter {
    write(chunk: any, callback?: (error?: any) => void): boolean; write(chunk: any, ...rest: any[]): boolean;
    end(callback?: (error?: any) => void): this; end(chunk: any, callback?: (error?: any) => void): this;
    end(...values: any[]): this; close(callback?: (error?: any) => void): void;
  }
  export const constants: Record<string, number>;
  export * as promises from "fs/promises";`;

const PROMISES = `
  ${ANSWERS.map(([name, options, answer]) => `export function ${name}(path: any, ${options}): Promise<${answer}>;`).join("")}
  export const ${ACTIONS.map((name) => `${name}: (...values: any[]) => Promise<void>`)};
  export interface FileHandle {
    readFile(options: string | { encoding: string }): Promise<string>; readFile(): Promise<Buffer>;
    readLines(options?: any): import("readline").Interface; [other: string]: any;
  }
  export function open(path: any, ...rest: any[]): Promise<FileHandle>;
  export const constants: Record<string, number>;`;

export const FILE_TYPES: string = `
  declare namespace NodeJS {
    interface ErrnoException extends Error { code?: string; errno?: number; path?: string; syscall?: string }
    interface FileFacts { name: string; size: number; isFile(): boolean; isDirectory(): boolean; [other: string]: any }
    interface WithCallback { ${WITH_CALLBACK} (file: number): void }
  }
  ${nodeModule("fs", FS)}
  ${nodeModule("fs/promises", PROMISES)}`;
