import type { AssignmentDefinition } from "../api/definition.js";
import { asProvided } from "./provided-classes.js";
import { SPEC_TIMER_MODULES } from "./spec-timers.js";

/** What a spec's import of a file of the solution starts with in a bundle, so that no bundle can hold the solution. */
export const STUDENT_MODULE = "gradekit:student";

/** Specs are compiled before the assignment's language and main file are known, so neither plays a part. */
export function studentModuleFor(file: string): string {
  return `${STUDENT_MODULE}/${file.replace(/(\.[cm]?[jt]s)+$/, "")}`;
}

/** In a course of ES modules, esbuild would take the whole of the student's module for its default export, as Node does. */
const IMPORTED_AS_IN_NODE = new RegExp(`(__toESM\\(require\\("${STUDENT_MODULE}[^"]*"\\)), 1\\)`, "g");

/** An assignment's definition and specs. Nothing in it runs until it is asked for. */
export interface Bundle {
  definition(): AssignmentDefinition;
  specs: { file: string; hidden: boolean; load(): void }[];
}

export type Require = (specifier: string) => unknown;

/**
 * Each call of the result gives a fresh copy, so that a spec's variables carry nothing from one run to the next. The code
 * finds the members of `scope` as globals, even those that it has changed.
 */
export function bundleFactory(code: string): (require: Require, scope?: object) => Bundle {
  const source = code.replace(IMPORTED_AS_IN_NODE, "$1)");
  const inScope = new Function("scope", `with (scope) return (require, module, exports, asProvided) => {${source}\n}`);
  return (require, scope = {}) => {
    const module = { exports: {} };
    const requireAny: Require = (specifier) => SPEC_TIMER_MODULES[specifier] ?? require(specifier);
    inScope(scope)(requireAny, module, module.exports, asProvided);
    return module.exports as Bundle;
  };
}
