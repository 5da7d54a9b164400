import { isDeepEqual } from "../../../support/deep-equal.js";
import { tagOf } from "../likeness/describe.js";
import { showingWith } from "../likeness/showing.library.js";
import { type Callable, isObject } from "../members.js";
import type { Borrowed } from "./host.js";

const CUSTOM_PROMISIFY = Symbol.for("nodejs.util.promisify.custom");

/** What `util.types` tests for. Each goes by a value's tag, which is its name without "Object" unless `TAGS` has it. */
const TYPES = `AnyArrayBuffer ArgumentsObject ArrayBuffer ArrayBufferView AsyncFunction BigInt64Array BigIntObject
  BigUint64Array BooleanObject BoxedPrimitive CryptoKey DataView Date External Float16Array Float32Array Float64Array
  GeneratorFunction GeneratorObject Int8Array Int16Array Int32Array KeyObject Map MapIterator ModuleNamespaceObject
  NativeError NumberObject Promise Proxy RegExp Set SetIterator SharedArrayBuffer StringObject SymbolObject TypedArray
  Uint8Array Uint8ClampedArray Uint16Array Uint32Array WeakMap WeakSet`;
const TAGS: Record<string, string> = {
  AnyArrayBuffer: ".*ArrayBuffer",
  ArrayBufferView: ".+Array|DataView",
  AsyncFunction: "Async.*Function",
  BoxedPrimitive: "BigInt|Boolean|Number|String|Symbol",
  GeneratorFunction: ".*GeneratorFunction",
  GeneratorObject: ".*Generator",
  MapIterator: "Map Iterator",
  NativeError: "Error",
  SetIterator: "Set Iterator",
  TypedArray: ".+Array",
};

function promisify(run: Callable): Callable {
  return (
    Reflect.get(run, CUSTOM_PROMISIFY) ??
    function promised(this: unknown, ...values: unknown[]): Promise<unknown> {
      return new Promise((resolve, reject) =>
        run.call(this, ...values, (error: unknown, value: unknown) => (error ? reject(error) : resolve(value))),
      );
    }
  );
}

function callbackify(run: (...values: unknown[]) => Promise<unknown>): Callable {
  return function withCallback(this: unknown, ...values): void {
    const callback = values.pop() as Callable;
    run.apply(this, values).then(
      (value) => process.nextTick(callback, null, value),
      (error) => process.nextTick(callback, error),
    );
  };
}

/** `node:util`, but for what has a library of its own. */
export function createUtil(host: Borrowed): object {
  const { inspect, likeness } = showingWith((text) => host.format("inspect", text));
  const tests = TYPES.split(/\s+/).map((name) => {
    const pattern = new RegExp(`^(${TAGS[name] ?? name.replace(/Object$/, "")})$`);
    return [`is${name}`, (value: unknown) => isObject(value) && pattern.test(tagOf(value))];
  });
  return {
    inspect,
    format: (...values: unknown[]) => host.format("format", likeness(values, true)),
    formatWithOptions: (...values: unknown[]) => host.format("formatWithOptions", likeness(values, false)),
    stripVTControlCharacters: (text: string) => host.format("stripVTControlCharacters", likeness([text], false)),
    isDeepStrictEqual: (one: unknown, other: unknown) => isDeepEqual(one, other),
    types: Object.fromEntries(tests),
    promisify: Object.assign(promisify, { custom: CUSTOM_PROMISIFY }),
    callbackify,
    inherits: (Class: Callable, Base: Callable): void => Object.setPrototypeOf(Class.prototype, Base.prototype),
    // As in Node, where the output is no terminal.
    styleText: (_style: unknown, text: string): string => text,
  };
}
