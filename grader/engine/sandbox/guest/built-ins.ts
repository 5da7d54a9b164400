import { isReported, reportOnce } from "./events.js";
import { type Callable, call, stackHere } from "./host.js";

/** A trace of `stackHere`, the watcher and any built-in functions, whose next frame is not the student's. */
export const isOurOwnCall: (stack: string) => boolean = RegExp.prototype.test.bind(
  /^.*\n.*\n(?:.*\(native\)\n)*(?!.*\(native\)\n|.*student\/)/,
);

function withPrototypes(owner: object | null | undefined): object[] {
  return owner ? [owner, ...withPrototypes(Object.getPrototypeOf(owner))] : [];
}

/** The objects that may have this function. "Math.max" names its own; "sort" is looked for on every built-in. */
export function ownersOf(name: string): object[] {
  const path = name.split(".").slice(0, -1);
  if (path.length > 0) return [path.reduce((owner, key) => Reflect.get(owner, key) ?? {}, globalThis as object)];
  const globals = Object.values(Object.getOwnPropertyDescriptors(globalThis)).map(({ value }) => value);
  const owners = globals.filter((value) => value === Object(value)).flatMap((value) => [value, value.prototype]);
  return [...new Set(owners.flatMap(withPrototypes))];
}

/** Reports each of `names` when the student's own code calls `original`. */
function watched(original: Callable, names: string[]): Callable {
  const watching = (run: (target: Callable, first: never, second: never) => unknown) =>
    function watcher(target: Callable, first: never, second: never): never {
      const stack = isReported(names[0]) ? "" : stackHere();
      const isNews = stack && !isOurOwnCall(stack);
      for (let at = 0; isNews && at < names.length; at++)
        reportOnce(names[at], { kind: "built-in", name: names[at], stack });
      return run(target, first, second) as never;
    };
  return new Proxy(original, { apply: watching(call), construct: watching(Reflect.construct) });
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
