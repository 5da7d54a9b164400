import { hasClassNamed } from "../../course/provided-classes.js";
import type { Assignment } from "../../model/assignment.js";
import type { Check } from "./check.js";

/** What every function has, and what vitest asks of any value, are not the student's static members. */
function isTheSpecsOwn(key: string | symbol, original: object): boolean {
  const isProbe = typeof key === "symbol" || /^(then|asymmetricMatch|toJSON|inspect|\$\$typeof|_.*|@@.*)$/.test(key);
  return isProbe || key in original;
}

/** The student's own text of a function or a class, as `toString` gives it in Node. Outside any check there is none. */
function sourceOf(name: string, { partRun }: Partial<Check>): string {
  const { node } = partRun?.program.code.declarations[name] ?? {};
  const value = (node && "initializer" in node && (node.initializer as typeof node)) || node;
  return value?.getText().replace(/^export\s+(default\s+)?/, "") ?? "";
}

function standIn(name: string, isGraded: boolean, current: () => Check, running: () => Check | undefined): unknown {
  function original(): void {}
  Object.defineProperty(original, "name", { value: name });
  const proxy: object = new Proxy(original, {
    apply: (_target, _self, args) => current().perform("call", args, name),
    construct(_target, args, subclass) {
      if (subclass === proxy) return current().perform("construct", args, name) as object;
      // A spec's subclass outlives a check, so it is joined to the student's class afresh in each.
      Object.setPrototypeOf(original.prototype, current().perform("get", ["prototype"], name) as object);
      return current().perform("extend", [subclass.prototype, ...args], name) as object;
    },
    set(target, key, value, receiver) {
      if (receiver !== proxy || isTheSpecsOwn(key, target)) return Reflect.set(target, key, value, receiver);
      current().perform("set", [key, value], name);
      return true;
    },
    get(target, key, receiver) {
      if (key === Symbol.hasInstance && receiver === proxy) {
        // A class that came with the starter may have lost its export, or be the solution's where a function is swapped.
        return (value: unknown) =>
          isGraded ? current().perform("instanceof", [value], name) : hasClassNamed(value, name);
      }
      if (key === "toString" && receiver === proxy) return () => sourceOf(name, current());
      const isOfTheFunction = (key === "length" || key === "prototype") && receiver === proxy && running();
      if (isOfTheFunction) return current().perform("get", [key], name);
      if (isTheSpecsOwn(key, target)) return Reflect.get(target, key);
      const member = current().perform("get", [key], name);
      return typeof member === "function"
        ? (...args: unknown[]) => current().perform("invoke", [key, ...args], name)
        : member;
    },
  });
  return proxy;
}

/**
 * What a spec gets in place of the solution: the same exports, each of which reaches into the sandbox.
 * To ask for the `current` check is to use the student's code, and to ask for the `running` one is not.
 */
export function studentModule(
  assignment: Assignment,
  file: string,
  current: () => Check,
  running: () => Check | undefined,
): object {
  const members: PropertyDescriptorMap = Object.create(null);
  for (const [name, { parameters, isDefault, file: home }] of Object.entries(assignment.exports)) {
    const access = parameters
      ? { value: standIn(name, assignment.graded.includes(name), current, running) }
      : { get: () => current().perform("get", [], name) };
    members[name] = { enumerable: true, ...access };
    if (isDefault && home === file) members.default = members[name];
  }
  // In CommonJS the default export is the module itself, so a spec may `require` it as well as import it.
  const whole = assignment.files[file]?.isCommonJs && (members.default ? members.default.value : {});
  return Object.defineProperties(whole || Object.defineProperty({}, "__esModule", { value: true }), members);
}
