import { clone } from "../../../support/clone.js";
import type { Swap, Swaps } from "../protocol.js";
import { membersOf } from "../values/describe.js";
import { type Key, memberName, memberOf } from "../values/keys.js";
import type { Class } from "./classes.js";
import { type Callable, call } from "./host.js";

/**
 * The student's own class, with some of its methods answered by the solution's. Each instance has a correct twin for that.
 * So its fields, the methods that the student added and any subclass all go on working.
 */
interface Twin {
  right: object;
  /** It works on the instance's own fields. Otherwise it is kept in step, by getting the same calls. */
  sharesFields: boolean;
  /** How many of the instance's methods are running. */
  depth: number;
}

type Fields = Record<Key, unknown>;

const twins = new WeakMap<object, Twin>();
let directKey: unknown;
let isInFailingMethod = false;

/** A check is about to use this member itself. */
export function noteDirectCall(key: unknown): void {
  directKey = key;
}

function looksAlike(one: unknown, other: unknown): boolean {
  return typeof one === "object" && one ? one.constructor === (other as object)?.constructor : Object.is(one, other);
}

function alias(owner: object, key: string, holder: object, field: string): void {
  const get = (): unknown => (holder as Fields)[field];
  const set = (value: unknown): void => void Reflect.set(holder, field, value);
  Reflect.defineProperty(owner, key, { get, set, enumerable: false, configurable: true });
}

/** Possible where each of the solution's fields has one plain counterpart, whatever the student has called it. */
function shareFields(right: object, mine: object): boolean {
  const pairs = Object.entries(right).map(([key, value]) => {
    const alike = Object.keys(mine).filter((field) => looksAlike(value, (mine as Fields)[field]));
    return [key, alike.includes(key) ? key : alike.length === 1 && alike[0]] as const;
  });
  const fields = new Set(pairs.map(([, field]) => field));
  if (pairs.length === 0 || fields.has(false) || fields.size < pairs.length) return false;
  for (const [key, field] of pairs) alias(right, key, mine, field as string);
  return true;
}

/** Lets a subclass find a correct base's one collection under the name that the student's base has for it. */
export function lendCollection(instance: object, name: string): void {
  const fields = Object.keys(instance).filter((key) => typeof (instance as Fields)[key] === "object");
  if (fields.length === 1 && !(name in instance)) alias(instance, name, instance, fields[0]);
}

function quietly(run: Callable, values: unknown[]): void {
  try {
    run(...(clone(values, false) as unknown[]));
  } catch {
    // This run is only for what it does besides answering, so its crash must not fail the check.
  }
}

function answer(twin: Twin, swap: Swap | undefined, isDirect: boolean, own: Callable, correct: Callable): Callable {
  return (...values) => {
    // A failing method gets no help while it is being checked, not even by way of another that calls it back.
    const isOnTrial = !!swap?.isInsideOnly && (isDirect || isInFailingMethod);
    const isOutermost = twin.depth++ === 0;
    const wasInFailingMethod = isInFailingMethod;
    isInFailingMethod ||= isOnTrial;
    const isCorrected = swap && !isOnTrial && (twin.sharesFields || !swap.needsFields);
    try {
      if (!isCorrected) return own(...values);
      if (!swap.runsOwnToo) return correct(...values);
      if (!isOutermost) return own(...values);
      quietly(own, values);
      return correct(...values);
    } finally {
      twin.depth--;
      isInFailingMethod = wasInFailingMethod;
      if (!isCorrected && isOutermost && !twin.sharesFields) quietly(correct, values);
    }
  };
}

function descriptorOf(owner: object | null, key: Key): PropertyDescriptor {
  return owner ? (Reflect.getOwnPropertyDescriptor(owner, key) ?? descriptorOf(Object.getPrototypeOf(owner), key)) : {};
}

function reroute(holder: object, key: Key, isMethod: boolean, swap: Swap | undefined): void {
  const old = descriptorOf(holder, key);
  const rerouted = (own: Callable | undefined, correct: (right: Fields, values: unknown[]) => unknown): Callable =>
    function member(this: object, ...values) {
      const [twin, isDirect] = [twins.get(this), directKey === key];
      directKey = undefined;
      const runOwn: Callable = (...given) => call(own as Callable, this, given);
      if (!twin) return runOwn(...values);
      return answer(twin, swap, isDirect, runOwn, (...given) => correct(twin.right as Fields, given))(...values);
    };
  const keep = (value: unknown): void => {
    old.value = value;
  };
  if (isMethod && swap && (old.get || ("value" in old && typeof old.value !== "function"))) {
    // The student made a getter or a field of it. Their own code reads it so, and a check calls it.
    function get(this: object): unknown {
      const right = directKey === key && (twins.get(this)?.right as Fields);
      directKey = undefined;
      return right ? (right[key] as Callable).bind(right) : old.get ? call(old.get, this, []) : old.value;
    }
    Reflect.defineProperty(holder, key, { get, set: old.set ?? keep, enumerable: false, configurable: true });
  } else if (isMethod) {
    const value = rerouted(old.value, (right, values) => call(right[key] as Callable, right, values));
    if (swap || typeof old.value === "function")
      Reflect.defineProperty(holder, key, { value, configurable: true, writable: true });
  } else if (swap || old.get) {
    const get = rerouted(old.get ?? (() => old.value), (right) => right[key]);
    const set = rerouted(old.set ?? keep, (right, [value]) => Reflect.set(right, key, value));
    Reflect.defineProperty(holder, key, { get, set: old.get && !old.set ? undefined : set, configurable: true });
  }
}

/** What to do with each new instance of the student's class, where `swaps` asks for any of its methods to be swapped. */
export function methodSwapper(
  name: string,
  own: unknown,
  correct: Class | undefined,
  swaps: Swaps,
): ((instance: object, values: unknown[]) => void) | undefined {
  const prototype = (own as Class | undefined)?.prototype;
  if (!prototype || !correct?.prototype) return undefined;
  const whole = swaps[name]?.runsOwnToo || swaps[name]?.keepsFields ? swaps[name] : undefined;
  const members = [...membersOf(correct.prototype, true)].map(([key, isMethod]) => ({
    key,
    isMethod,
    swap: whole ?? swaps[memberOf(name, memberName(key))],
  }));
  if (!members.some(({ swap }) => swap)) return undefined;
  for (const { key, isMethod, swap } of members) reroute(prototype, key, isMethod, swap);
  return (instance, values) => {
    const right = new correct(...(clone(values, false) as unknown[]));
    twins.set(instance, { right, sharesFields: !whole?.runsOwnToo && shareFields(right, instance), depth: 0 });
    // A method may be written as a field that holds an arrow function.
    for (const { key, isMethod, swap } of members)
      if (Object.hasOwn(instance, key)) reroute(instance, key, isMethod, swap);
  };
}
