import { clone } from "../../../support/clone.js";
import type { Lie } from "../protocol.js";
import { type Callable, call } from "./host.js";
import { callFalsely } from "./lies.js";

type Class = new (...values: unknown[]) => object;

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

/** The correct instance answers for what the assignment asks, and the student's, kept in step, for what they added. */
export function twinInstance(own: Class, correct: Class, values: unknown[]): object {
  const right = new correct(...values);
  const mine = new own(...(clone(values, false) as unknown[]));
  const isAskedFor = (key: PropertyKey): boolean => key in correct.prototype && !(key in Object.prototype);
  return new Proxy(mine, {
    set: (_target, key, value) => Reflect.set(isAskedFor(key) ? right : mine, key, value),
    get(_target, key) {
      const owner = isAskedFor(key) ? right : mine;
      const member = Reflect.get(owner, key);
      if (typeof member !== "function" || key === "constructor") return member;
      return (...given: unknown[]) => {
        try {
          if (owner === right) call(Reflect.get(mine, key), mine, clone(given, false) as unknown[]);
        } catch {
          // This class has lost marks in its own part already, so its crash must not fail the part that uses it.
        }
        return call(member, owner, given);
      };
    },
  });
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
