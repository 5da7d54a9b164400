import { Input, type Reader, SHARED_INPUT } from "../console/input.js";
import { Scanner } from "../console/scanner.js";
import type { Capability } from "./capability.js";

/** The `Scanner`, reading what a check types. */
export const inputCapability: Capability<Reader> = {
  types: `
    declare module "gradekit/scanner" {
      export class Scanner {
        constructor(source?: unknown);
        next(): string; nextLine(): string; hasNext(): boolean; hasNextLine(): boolean; close(): void;
      }
    }`,

  serve({ takeLine }) {
    const input = new Input(takeLine);
    return {
      next: () => input.next(),
      nextLine: () => input.nextLine(),
      hasNext: () => input.hasNext(),
      hasNextLine: () => input.hasNextLine(),
    };
  },

  supply: ({ next, nextLine, hasNext, hasNextLine }) => ({
    globals: { [SHARED_INPUT]: { next, nextLine, hasNext, hasNextLine } },
    // Bundling has shortened its name.
    modules: { "gradekit/scanner": { Scanner: Object.defineProperty(Scanner, "name", { value: "Scanner" }) } },
  }),
};
