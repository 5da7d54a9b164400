import { likenessOf } from "../likeness/describe.js";
import { showingWith } from "../likeness/showing.library.js";
import type { Borrowed } from "./borrowed.host.js";

type Any = (...values: unknown[]) => unknown;

const CUSTOM_PROMISIFY = Symbol.for("nodejs.util.promisify.custom");

function promisify(run: Any): Any {
  return (
    Reflect.get(run, CUSTOM_PROMISIFY) ??
    function promised(this: unknown, ...values: unknown[]): Promise<unknown> {
      return new Promise((resolve, reject) =>
        run.call(this, ...values, (error: unknown, value: unknown) => (error ? reject(error) : resolve(value))),
      );
    }
  );
}

function callbackify(run: (...values: unknown[]) => Promise<unknown>): Any {
  return function withCallback(this: unknown, ...values): void {
    const callback = values.pop() as Any;
    run.apply(this, values).then(
      (value) => process.nextTick(callback, null, value),
      (error) => process.nextTick(callback, error),
    );
  };
}

/** `node:util`. Node's own does whatever only looks at values. */
export function createUtil(host: Borrowed): object {
  const { inspect, likeness } = showingWith((text) => host.util("inspect", text) as string);
  const onHost = (name: string, ...values: unknown[]): unknown => host.util(name, likenessOf(values, "compare"));
  const tests = host
    .typeNames()
    .map((name) => [name, (value: unknown) => host.isOfType(name, likenessOf([value], "glance"))]);
  return {
    inspect,
    format: (...values: unknown[]) => host.util("format", likeness(values, true)),
    formatWithOptions: (...values: unknown[]) => host.util("formatWithOptions", likeness(values, false)),
    isDeepStrictEqual: (one: unknown, other: unknown) => onHost("isDeepStrictEqual", one, other),
    stripVTControlCharacters: (text: string) => onHost("stripVTControlCharacters", text),
    parseArgs: (config?: object) => onHost("parseArgs", { args: process.argv.slice(2), ...config }),
    types: Object.fromEntries(tests),
    promisify: Object.assign(promisify, { custom: CUSTOM_PROMISIFY }),
    callbackify,
    inherits: (Class: Any, Base: Any): void => Object.setPrototypeOf(Class.prototype, Base.prototype),
    // As in Node, where the output is no terminal.
    styleText: (_style: unknown, text: string): string => text,
  };
}
