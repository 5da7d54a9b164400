import { EVERY_RECURSION, type Sighting } from "../protocol.js";
import { state } from "./graded.js";
import { ask, type Callable, call, stackHere } from "./host.js";

/** Each report costs steps, so past this depth only every doubling is reported. */
const EXACT_DEPTHS = 64;
const { create } = Object;
/** A trace of `stackHere`, the watcher and any built-in functions, whose next frame is not the student's. */
const isOurOwnCall: (stack: string) => boolean = RegExp.prototype.test.bind(
  /^.*\n.*\n(?:.*\(native\)\n)*(?!.*\(native\)\n|.*student\/)/,
);

// These have no prototype, so that nothing which a student's code does to Array or Object can reach them.
let reported: Record<string, boolean> = create(null);
const underWay: Record<number, number> = create(null);
let deepest = 1;

function report(key: string | number, sighting: Sighting): void {
  reported[key] = true;
  ask("sighting", sighting);
}

/** Each call from a check is reported on afresh. */
export function forgetSightings(): void {
  reported = create(null);
  deepest = 1;
}

/** What the grader's additions to loops and functions call. See `read/approach-edits.ts`. */
export const SIGHTING_HOOKS = {
  loop(loop: number): void {
    if (!reported[loop]) report(loop, { kind: "loop", loop });
  },
  /** Says whether the call is to be left out. */
  enter(id: number): boolean {
    const depth = (underWay[id] ?? 0) + 1;
    if (depth === 2 && state.lie?.helper === EVERY_RECURSION) return true;
    underWay[id] = depth;
    if (depth <= deepest) return false;
    deepest = depth;
    if (depth <= EXACT_DEPTHS || (depth & (depth - 1)) === 0) ask("sighting", { kind: "depth", depth });
    return false;
  },
  leave(id: number): void {
    underWay[id]--;
  },
};

function withPrototypes(owner: object | null | undefined): object[] {
  return owner ? [owner, ...withPrototypes(Object.getPrototypeOf(owner))] : [];
}

/** The objects that may have this function. "Math.max" names its own; "sort" is looked for on every built-in. */
function ownersOf(name: string): object[] {
  const path = name.split(".").slice(0, -1);
  if (path.length > 0) return [path.reduce((owner, key) => Reflect.get(owner, key) ?? {}, globalThis as object)];
  const globals = Object.values(Object.getOwnPropertyDescriptors(globalThis)).map(({ value }) => value);
  const owners = globals.filter((value) => value === Object(value)).flatMap((value) => [value, value.prototype]);
  return [...new Set(owners.flatMap(withPrototypes))];
}

/** Reports each of `names` when the student's own code calls `original`. */
function watched(original: Callable, names: string[]): Callable {
  const sight = (run: (target: Callable, first: never, second: never) => unknown) =>
    function watcher(target: Callable, first: never, second: never): never {
      const stack = reported[names[0]] ? "" : stackHere();
      const isNews = stack && !isOurOwnCall(stack);
      for (let at = 0; isNews && at < names.length; at++)
        report(names[at], { kind: "built-in", name: names[at], stack });
      return run(target, first, second) as never;
    };
  return new Proxy(original, { apply: sight(call), construct: sight(Reflect.construct) });
}

/** Replaces the functions themselves, so that no alias or computed name gets round the watch. */
export function watchBuiltIns(names: string[]): void {
  const places = names.flatMap((name) =>
    ownersOf(name).map((owner) => ({ name, owner, key: name.replace(/.*\./, "") })),
  );
  const found = places
    .map((place) => ({ ...place, original: Object.getOwnPropertyDescriptor(place.owner, place.key)?.value }))
    .filter(({ original }) => typeof original === "function");
  for (const { owner, key, original } of found) {
    const synonyms = found.filter((other) => other.owner === owner && other.key === key).map(({ name }) => name);
    Reflect.defineProperty(owner, key, { value: watched(original, synonyms) });
  }
}
