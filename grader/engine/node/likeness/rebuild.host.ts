import { count } from "../../../support/text.js";
import { ERROR_CLASSES } from "../coded-error.js";
import { define, isObject } from "../members.js";
import ports from "../ports.host.cjs";
import { CUSTOM_INSPECT, type Likeness, type Shown, type Thing } from "./protocol.js";

const ERROR_PROTOTYPES = new Map(Object.values(ERROR_CLASSES).map((one) => [one.name, one.prototype]));
const BYTES_SHOWN = 50;
const TYPED_ARRAY = /^(Big)?(Int|Uint|Float)(8|16|32|64)(Clamped)?Array$/;

/** The key under which the likeness of an iterator has its tag and its items. */
export const ITERATED: symbol = Symbol("iterated");

function functionLike([name, flavour, parent]: unknown[]): object {
  const Parent = define(class {}, "name", `${parent}`) as new () => object;
  const makers: Record<string, () => object> = {
    class: () => (parent ? class extends Parent {} : class {}),
    AsyncFunction: () => async () => {},
    GeneratorFunction: () => function* () {},
    AsyncGeneratorFunction: () => async function* () {},
  };
  return define(Object.hasOwn(makers, `${flavour}`) ? makers[`${flavour}`]() : () => {}, "name", `${name}`);
}

function prototypeLike([name, tag]: unknown[]): object {
  function namesake(): void {}
  // The port takes any class whose name is the text "Promise", say, for the built-in one.
  define(namesake, "name", name ? Object(`${name}`) : "");
  return tag ? define(namesake.prototype, Symbol.toStringTag, `${tag}`) : namesake.prototype;
}

function errorLike([name, message]: unknown[]): object {
  const stack = `${name}${message ? `: ${message}` : ""}\n    at <anonymous>`;
  return define(define(new Error(`${message}`), "name", `${name}`), "stack", stack);
}

function bufferText(bytes: unknown[]): string {
  const digits = bytes.slice(0, BYTES_SHOWN).map((byte) => Number(byte).toString(16).padStart(2, "0"));
  const more = bytes.length > BYTES_SHOWN ? ` ... ${count(bytes.length - BYTES_SHOWN, "more byte")}` : "";
  return `<Buffer ${digits.join(" ")}${more}>`;
}

function typedArrayLike([name, ...items]: unknown[]): object {
  if (name === "Buffer") return define(Uint8Array.from(items as number[]), CUSTOM_INSPECT, () => bufferText(items));
  return TYPED_ARRAY.test(`${name}`) ? Reflect.get(globalThis, `${name}`).from(items) : {};
}

/** The port cannot look into an iterator, so this shows itself, as a set with another heading. */
function iteratorLike([tag, ...items]: unknown[]): object {
  const { inspect } = ports.formatting();
  const show = (depth: number, options: { breakLength: number }): string => {
    const [heading, ofSet] = [`[${tag}]`, `Set(${items.length})`];
    const breakLength = options.breakLength - heading.length + ofSet.length;
    // Each stands in a wrapper, because a set would drop those that are the same.
    const wrapped = items.map((item) => ({
      [CUSTOM_INSPECT]: () => (isObject(item) ? item : inspect(item, options)),
    }));
    if (depth < 0 || items.length === 0) return depth < 0 ? `[Object ${heading}]` : `${heading} {  }`;
    // The brackets of an entry are no level of their own.
    const settings = { ...options, breakLength, depth: depth !== null && tag === "Map Entries" ? depth + 1 : depth };
    return inspect(new Set(wrapped), settings).replace(ofSet, heading);
  };
  return Object.defineProperties({}, { [CUSTOM_INSPECT]: { value: show }, [ITERATED]: { value: [tag, items] } });
}

/** Makes a thing from its data. A map and a set start empty, since they may hold themselves. */
const MAKERS: Record<string, (data: unknown[]) => unknown> = {
  Array: ([length]) => Object.assign([], { length }),
  ArrayBuffer: (bytes) => Uint8Array.from(bytes as number[]).buffer,
  Date: ([time]) => new Date(Number(time)),
  Error: errorLike,
  Generator: () => (function* () {})(),
  Map: () => new Map(),
  Promise: () => new Promise(() => {}),
  RegExp: ([source, flags]) => new RegExp(`${source}`, `${flags}`),
  Set: () => new Set(),
  WeakMap: () => new WeakMap(),
  WeakSet: () => new WeakSet(),
  Arguments: function () {
    // biome-ignore lint/complexity/noArguments: that is the thing to be shown
    return Object.assign(arguments, { length: 0 });
  },
  boxed: ([value]) => Object(value),
  class: prototypeLike,
  custom: ([shown]) => ({ [CUSTOM_INSPECT]: () => shown }),
  function: functionLike,
  iterator: iteratorLike,
  symbol: ([description]) => Symbol(`${description}`),
  typed: typedArrayLike,
};

/** The values that `likenessOf` wrote. The text may be hostile, so it can make only new objects, and change no others. */
export function fromLikeness(text: string): unknown[] {
  const { values, things }: Likeness = JSON.parse(text);
  const made = new Map<Thing, unknown>();

  function read(shown: Shown): unknown {
    if (typeof shown !== "object" || shown === null) return shown;
    const [tag, detail] = shown;
    if (tag === "number") return Number(detail);
    if (tag === "bigint") return BigInt(`${detail}`);
    return tag === "thing" ? make(things[Number(detail)]) : undefined;
  }

  function make(thing: Thing): unknown {
    const { kind, data } = thing;
    if (made.has(thing)) return made.get(thing);
    const maker = Object.hasOwn(MAKERS, kind) ? MAKERS[kind] : () => ({});
    return made.set(thing, maker(kind === "Map" || kind === "Set" ? [] : data.map(read))).get(thing);
  }

  /** A class of the student's stands on the built-in class of the things that it makes. */
  function setPrototype(value: object, { prototype }: Thing, usual: object): void {
    if (prototype === undefined) Reflect.setPrototypeOf(value, usual);
    else if (!Array.isArray(prototype)) Reflect.setPrototypeOf(value, null);
    else if (prototype[0] === "error") Reflect.setPrototypeOf(value, ERROR_PROTOTYPES.get(`${prototype[1]}`) ?? usual);
    else if (Reflect.setPrototypeOf(value, read(prototype) as object))
      setPrototype(read(prototype) as object, things[Number(prototype[1])], usual);
  }

  function fill(thing: Thing, value: object): void {
    const data = value instanceof Set || value instanceof Map ? thing.data.map(read) : [];
    if (value instanceof Set) for (const item of data) value.add(item);
    if (value instanceof Map) for (let at = 0; at < data.length; at += 2) value.set(data[at], data[at + 1]);
    for (const [key, field, accessor] of thing.fields) {
      const [get, set] = ["get", "set"].map((half) => (accessor?.includes(half) ? (): void => {} : undefined));
      if (accessor) Reflect.defineProperty(value, read(key) as PropertyKey, { get, set, enumerable: true });
      else define(value, read(key) as PropertyKey, read(field), true);
    }
    if (thing.kind === "Arguments") define(value, "length", thing.fields.length);
    setPrototype(value, thing, Object.getPrototypeOf(value));
  }

  for (const thing of things) if (thing.kind !== "symbol" && thing.kind !== "class") fill(thing, make(thing) as object);
  return values.map(read);
}
