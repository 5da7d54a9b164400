import { hasClassNamed } from "../../course/bundle.js";
import type { Assignment } from "../../model/assignment.js";
import type { Check } from "./check.js";

function standIn(name: string, isGraded: boolean, current: () => Check): unknown {
  function original(): void {}
  Object.defineProperty(original, "name", { value: name });
  return new Proxy(original, {
    apply: (_target, _self, args) => current().perform("call", args, name),
    construct: (_target, args) => current().perform("construct", args, name) as object,
    get(target, key) {
      if (key === Symbol.hasInstance) {
        // A class that came with the starter may have lost its export, or be the solution's where a function is swapped.
        return (value: unknown) =>
          isGraded ? current().perform("instanceof", [value], name) : hasClassNamed(value, name);
      }
      if (
        typeof key === "symbol" ||
        key in target ||
        /^(then|asymmetricMatch|toJSON|inspect|\$\$typeof|_.*|@@.*)$/.test(key)
      ) {
        return Reflect.get(target, key);
      }
      const member = current().perform("get", [key], name);
      return typeof member === "function"
        ? (...args: unknown[]) => current().perform("invoke", [key, ...args], name)
        : member;
    },
  });
}

/** What a spec gets in place of the solution: the same exports, each of which reaches into the sandbox. */
export function studentModule(assignment: Assignment, file: string, current: () => Check): object {
  const module = Object.defineProperty({}, "__esModule", { value: true });
  for (const [name, { parameters, isDefault, file: home }] of Object.entries(assignment.exports)) {
    const access = parameters
      ? { value: standIn(name, assignment.graded.includes(name), current) }
      : { get: () => current().perform("get", [], name) };
    for (const key of new Set([name, isDefault && home === file ? "default" : name]))
      Object.defineProperty(module, key, { enumerable: true, ...access });
  }
  return module;
}
