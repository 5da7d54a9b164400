import type { Lie } from "../protocol.js";
import { type Callable, call } from "./host.js";
import { callFalsely } from "./lies.js";

export type Class = new (...values: unknown[]) => object;

/** An instance whose every method, getter and field answers through `answer`. */
function answering(instance: object, answer: (key: PropertyKey, use: Callable, values: unknown[]) => unknown): object {
  return new Proxy(instance, {
    set: (target, key, value) => Reflect.set(target, key, value),
    get(target, key) {
      const member = Reflect.get(target, key);
      if (key in Object.prototype) return member;
      if (typeof member !== "function") return answer(key, () => member, []);
      return (...values: unknown[]) => answer(key, (...given) => call(member, target, given), values);
    },
  });
}

/** A class gives its answers through its instances, so they are what lies. */
export function lyingInstance(how: Lie, instance: object): object {
  return answering(instance, (_key, use, values) => callFalsely(how, use, values));
}

/** A class that came with the starter exists twice. What a swapped function makes of it must be the student's kind too. */
export function joinGivenClasses(
  correct: Record<string, unknown>,
  own: Record<string, unknown>,
  graded: readonly string[],
): void {
  for (const name of Object.keys(correct).filter((exported) => !graded.includes(exported))) {
    const [theirs, mine] = [correct[name], own[name]].map((value) => (value as Class | undefined)?.prototype);
    if (theirs && mine) Reflect.setPrototypeOf(theirs, mine);
  }
}
