import { clone } from "../../../support/clone.js";
import type { Lie, LoadRequest, Script, Swap } from "../protocol.js";
import { type Class, lyingInstance } from "./classes.js";
import { ask, type Callable, call, stop } from "./host.js";
import { callFalsely } from "./lies.js";
import { lendCollection, methodSwapper } from "./swapped-methods.js";

/** The graded functions as the student's code and the checks see them: watched, and perhaps swapped. */
export const graded: Record<string, unknown> = Object.create(null);

interface State extends Omit<Script, "answers"> {
  loading: boolean;
  /** Promises that were made while loading go on after it. What they do is in every check's snapshot, and so part of none. */
  isInCheck: boolean;
}

export const state: State = { loading: false, isInCheck: false };

// Taken now, before any student's code can replace it.
const { defineProperty } = Object;

const reported = new Set<string>();
/** The name of each function that was watched, and of each that took its place. */
const names = new Map<unknown, string>();
let loadRequest: LoadRequest;
let solution: Record<string, Callable>;

function withOwnRunningToo(own: Callable, correct: Callable, examples: Swap["examples"]): Callable {
  return (...values) => {
    try {
      const given = clone(values, false) as unknown[];
      own(...(examples ? (clone(examples[Number(!!correct(...given))], false) as unknown[]) : given));
    } catch {
      // This function has lost marks in its own part already, so its crash must not fail the part that calls it.
    }
    return correct(...values);
  };
}

function corrected({ runsOwnToo, checkedLength, examples }: Swap, own: Callable, correct: Callable): Callable {
  const body = runsOwnToo ? withOwnRunningToo(own, correct, examples) : correct;
  if (checkedLength === undefined) return body;
  return (text, ...rest) => {
    if (typeof text !== "string" || text.length === checkedLength) return body(text, ...rest);
    if (runsOwnToo) return own(text, ...rest);
    const answer = correct(text, ...rest);
    return answer === true ? false : answer;
  };
}

/** Notes that a graded function is called, and gives the lie that it is to tell, if any. */
function enter(name: string): Lie | undefined {
  if (state.loading && loadRequest.entries.includes(name)) stop({ kind: "started-while-loading" });
  if (state.isInCheck && !reported.has(name)) {
    reported.add(name);
    ask("called", name);
  }
  return state.lie?.helper === name ? state.lie.how : undefined;
}

/** Takes the place of a graded function at its declaration, so that every alias and table of it follows. */
export function watch(name: string, own: unknown): unknown {
  const swap = loadRequest.swaps[name];
  const correct = solution[name] as unknown as Class;
  const swapMethods = methodSwapper(name, own, correct, loadRequest.swaps);
  const chosen = swap && !swapMethods ? solution[name] : own;
  graded[name] = chosen;
  if (typeof chosen !== "function") return chosen;
  const body = swap ? corrected(swap, own as Callable, solution[name]) : (chosen as Callable);
  // A trap with nothing to change removes itself once it has reported a call, or the student would pay steps for each.
  graded[name] = new Proxy(chosen as Callable, {
    apply(_target, self, values) {
      const lie = enter(name);
      if (!lie && body === chosen && state.isInCheck) this.apply = undefined;
      return lie ? callFalsely(lie, (...given) => call(body, self, given), values) : call(body, self, values);
    },
    construct(target, values, subclass) {
      const lie = enter(name);
      if (!lie && !swap?.fieldName && !swapMethods && state.isInCheck) this.construct = undefined;
      const instance = Reflect.construct(target, values, subclass);
      swapMethods?.(instance, values);
      if (swap?.fieldName) lendCollection(instance, swap.fieldName);
      return lie ? lyingInstance(lie, instance) : instance;
    },
  });
  names.set(own, name).set(graded[name], name);
  return graded[name];
}

/** A graded variable can get other values after its first, and the checks are to see the one that it has by then. */
export function follow(name: string, read: () => unknown): void {
  if (!loadRequest.swaps[name]) defineProperty(graded, name, { get: read });
}

/** The graded names, for an import of a file whose default export is `name`. In CommonJS, that is the module itself. */
export function gradedWithDefault(name: string): unknown {
  const whole = graded[name];
  if (Object(whole) !== whole) return whole;
  return new Proxy(whole as object, {
    get: (own, key) => (key in graded && !(key in own) ? graded[key as string] : Reflect.get(own, key)),
  });
}

/**
 * Puts each subclass on the base that the checks know. It may have got hold of the base before that was watched, or, where
 * two files import each other, declared. And where the base is swapped, it may stand on a second copy of it.
 */
export function joinSubclasses(): void {
  const swapped = Object.keys(loadRequest.swaps).map((key) => key.split(/[.[]/)[0]);
  for (const [own, name] of names) {
    const parent = typeof own === "function" && Object.getPrototypeOf(own);
    const baseName = names.get(parent) ?? swapped.find((other) => other === parent?.name);
    const base = baseName && baseName !== name ? (graded[baseName] as Class | undefined) : undefined;
    if (!base?.prototype || base === parent) continue;
    Reflect.setPrototypeOf(own as Class, base);
    Reflect.setPrototypeOf((own as Class).prototype, base.prototype);
  }
}

/** Until the student's code declares it, each graded name is a global, so that a call to it can be corrected too. */
export function prepareGraded(request: LoadRequest, correct: Record<string, Callable>): void {
  loadRequest = request;
  solution = correct;
  for (const name of request.graded) {
    watch(name, function missing(): never {
      stop({ kind: "missing", name });
    });
    if (!(name in globalThis)) Object.defineProperty(globalThis, name, { get: () => graded[name] });
  }
}
