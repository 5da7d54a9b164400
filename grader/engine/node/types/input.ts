import { nodeModule } from "./node-module.js";

/** The declarations of the two packages. A handout gives them to the student's editor too. */
export const PACKAGE_TYPES: Record<string, string> = {
  "prompt-sync": `
    export interface Prompt { (ask?: any, value?: any, options?: object): string; hide(ask?: string): string }
    export default function promptSync(config?: object): Prompt;`,
  "readline-sync": `
    export function question(query?: any, options?: object): string;
    export function questionInt(query?: any, options?: object): number;
    export function questionFloat(query?: any, options?: object): number;
    export function prompt(options?: object): string;
    export function promptLoop(isDone: (input: string) => unknown, options?: object): void;
    export function keyIn(query?: any, options?: object): string;
    export function keyInYN(query?: any, options?: object): boolean | string;
    export function keyInYNStrict(query?: any, options?: object): boolean;
    export function keyInPause(query?: any, options?: object): void;
    export function keyInSelect(items: string[], query?: any, options?: object): number;
    export function setDefaultOptions(options?: object): object;
    export * as default from "readline-sync";`,
};

function readline(question: string): string {
  return `
    export interface ReadLineOptions { input: any; [other: string]: any }
    export class Interface extends NodeJS.Emitter {
      ${question}; [Symbol.asyncIterator](): AsyncIterableIterator<string>;
    }
    export type ReadLine = Interface;
    export function createInterface(options: any, ...rest: any[]): Interface;`;
}

export const INPUT_TYPES: string = `
  declare module "gradekit/scanner" {
    export class Scanner {
      constructor(source?: unknown);
      next(): string; nextLine(): string; hasNext(): boolean; hasNextLine(): boolean; close(): void;
    }
  }
  declare namespace NodeJS {
    type Listening<This> = {
      (event: "line", listener: (line: string) => void): This;
      (event: string | symbol, listener: (...values: any[]) => void): This;
    };
    class Emitter { on: Listening<this>; once: Listening<this>; [other: string]: any }
    interface ReadStream extends Emitter { [Symbol.asyncIterator](): AsyncIterableIterator<any> }
    interface Modules {
      "prompt-sync": typeof import("prompt-sync").default; "readline-sync": typeof import("readline-sync");
    }
  }
  ${nodeModule(
    "readline",
    `${readline(`question(query: string, answered: (answer: string) => void): void;
      question(query: string, options: object, answered: (answer: string) => void): void`)}
    export * as promises from "readline/promises";
    export const clearLine: any, clearScreenDown: any, cursorTo: any, moveCursor: any;`,
  )}
  ${nodeModule("readline/promises", readline("question(query: string, options?: object): Promise<string>"))}
  ${Object.entries(PACKAGE_TYPES)
    .map(([name, types]) => `declare module "${name}" { ${types} }`)
    .join("\n")}`;
