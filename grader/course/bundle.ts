import { compileFunction } from "node:vm";
import type { AssignmentDefinition } from "../api/definition.js";

/** Whether a value's class, or one that it extends, has this name. */
export function hasClassNamed(value: unknown, name: string): boolean {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype?.constructor?.name === name || hasClassNamed(prototype, name);
}

/** A spec has one copy of a provided class and the sandbox another. This makes `instanceof` and `toThrow` take both. */
function knownByName(provided: object, name: string): void {
  Object.defineProperties(provided, {
    // Bundling may have renamed it.
    name: { value: name },
    [Symbol.hasInstance]: {
      value(this: { name: string }, value: unknown): boolean {
        return hasClassNamed(value, this.name);
      },
    },
  });
}

/** A spec's import of the solution is turned into this and the file's name, so that no bundle can hold the solution. */
export const STUDENT_MODULE = "gradekit:student/";

/** An assignment's definition and specs. Nothing in it runs until it is asked for. */
export interface Bundle {
  definition(): AssignmentDefinition;
  specs: { file: string; hidden: boolean; load(): void }[];
}

export type Require = (specifier: string) => unknown;

function unseededRandom(): never {
  throw new Error("Math.random would give each student other inputs; use seededRandom from gradekit");
}

/** What compiled code may call without importing it. */
const GLOBALS = { knownByName, unseededRandom };

/** Each call of the result gives a fresh copy, so that a spec's variables carry nothing from one run to the next. */
export function bundleFactory(code: string, require: Require): () => Bundle {
  const body = compileFunction(code, ["require", "module", "exports", ...Object.keys(GLOBALS)], {
    filename: "assignment",
  });
  return () => {
    const module = { exports: {} };
    body(require, module, module.exports, ...Object.values(GLOBALS));
    return module.exports as Bundle;
  };
}
