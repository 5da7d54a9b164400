import { SPEC_TIMERS } from "../../course/spec-timers.js";
import { START_OF_TIME } from "../sandbox/engine.js";
import { AS_USUAL } from "../sandbox/protocol.js";

type Callable = (...values: unknown[]) => unknown;
type Holder = Record<string, unknown>;

/** Where a spec can put a spy in the place of a built-in function. */
interface Place {
  holder(): Holder | undefined;
  key: string;
  original: Callable;
  /** The sandbox's own code uses this function too, and a spy must not hear that. */
  isShared: boolean;
}

const PRINTING = ["log", "info", "debug", "warn", "error", "table"];
const CLASSES = { Array, Date, Function, Map, Number, Object, Promise, RegExp, Set, String };

function unseededRandom(): never {
  throw new Error("Math.random would give each student other inputs; use seededRandom from gradekit");
}

function dateOn(now: () => number): DateConstructor {
  function SpecDate(...values: unknown[]): unknown {
    if (!new.target) return new Date(now()).toString();
    return Reflect.construct(Date, values.length > 0 ? values : [now()], new.target);
  }
  return Object.setPrototypeOf(Object.assign(SpecDate, { prototype: Date.prototype }), Date);
}

/**
 * The globals of one loaded copy of the specs. The student's code has other built-ins than the specs have, and the host's
 * serve every student. So a spec gets stand-ins, and what it puts in their place is passed on to the sandbox.
 */
export class SpecGlobals {
  /** What a spec finds before it looks among the host's globals. */
  readonly scope: Holder;
  /** With fake timers, the time moves only when a timer does. */
  isTimeFrozen = false;
  private startOfTime = START_OF_TIME;
  private readonly places = new Map<string, Place>();
  /** The function that the student's code is calling. */
  private relaying: string | undefined;

  /** `readClock` gives the milliseconds since the running check began. */
  constructor(private readonly readClock: (ticks: boolean) => number) {
    const { process } = globalThis;
    const stdout = { write: (text: string) => process?.stdout.write(text) };
    const scope: Holder = {
      ...SPEC_TIMERS,
      console: Object.create(console),
      Math: Object.create(Math),
      Date: dateOn(() => this.now()),
      performance: { now: () => this.now() - this.startOfTime },
      process: Object.create(process ?? null, { stdout: { value: stdout } }),
    };
    const global = new Proxy(scope, { get: (own, key) => Reflect.get(key in own ? own : globalThis, key) });
    this.scope = Object.assign(scope, { global, globalThis: global });
    const standIn = (path: string, holder: () => unknown, usual?: Callable): void =>
      this.addPlace(path, holder as Place["holder"], false, usual);
    for (const key of PRINTING) standIn(`console.${key}`, () => scope.console);
    for (const key of Object.keys(SPEC_TIMERS)) standIn(key, () => scope);
    standIn("Math.random", () => scope.Math, unseededRandom);
    standIn("Date.now", () => scope.Date, this.now.bind(this));
    standIn("process.stdout.write", () => stdout);
  }

  /** The time of day, for the spec and the student's code alike. */
  now(): number {
    return this.startOfTime + this.readClock(!this.isTimeFrozen);
  }

  freezeTime(at?: number): void {
    this.isTimeFrozen = true;
    if (at !== undefined) this.startOfTime += at - this.now();
  }

  thawTime(): void {
    this.isTimeFrozen = false;
    this.startOfTime = START_OF_TIME;
  }

  /** The object on which to put a spy for `owner[key]`. For a built-in of the host's, that is one which nothing else uses. */
  holderFor(owner: object, key: string): object {
    const classes = Object.entries({ ...CLASSES, JSON, Math: this.scope.Math as object });
    const [name] =
      classes
        .flatMap(([one, value]) => [[one, value] as const, [`${one}.prototype`, Reflect.get(value, "prototype")]])
        // Only its elements cross with an array, so a spy on one array hears of all.
        .find(([, value]) => value === (Array.isArray(owner) ? Array.prototype : owner)) ?? [];
    if (!name || typeof Reflect.get(owner, key) !== "function") return owner;
    const path = `${name}.${key}`;
    const holder = { [key]: Reflect.get(owner, key) };
    if (!this.places.has(path)) this.addPlace(path, () => holder, true);
    return this.places.get(path)?.holder() as object;
  }

  /** The functions that the spec has replaced. */
  replaced(): [path: string, isShared: boolean][] {
    const found: [string, boolean][] = [];
    for (const [path, { holder, key, original, isShared }] of this.places) {
      const value = holder()?.[key] as Callable & { mockName?(name: string): void };
      if (value === original || typeof value !== "function") continue;
      value.mockName?.(path);
      found.push([path, isShared]);
    }
    return found;
  }

  /** Makes a call of the student's on whatever is in that place now. Hostile code can name any path. */
  relay(path: unknown, values: unknown[]): unknown {
    const place = this.places.get(path as string);
    const [callee, outer] = [place?.holder()?.[place.key], this.relaying];
    if (typeof callee !== "function") return AS_USUAL;
    this.relaying = path as string;
    try {
      return callee(...values);
    } finally {
      this.relaying = outer;
    }
  }

  /** Gives the function that puts everything back as it is now, so that a test which fails early spoils no other. */
  keep(): () => void {
    const { isTimeFrozen, startOfTime, scope } = this;
    const globals = { ...scope };
    const before = Array.from(this.places.values(), ({ holder, key }) => holder()?.[key]);
    return () => {
      Object.assign(this, { isTimeFrozen, startOfTime });
      Object.assign(scope, globals);
      for (const [at, { holder, key, original }] of [...this.places.values()].entries())
        if (holder()?.[key] !== before[at]) Reflect.set(holder() ?? {}, key, before[at] ?? original);
    };
  }

  private addPlace(path: string, holder: Place["holder"], isShared: boolean, given?: Callable): void {
    const key = path.slice(path.lastIndexOf(".") + 1);
    const usual = given ?? (holder()?.[key] as Callable);
    const original: Callable = (...values) => (this.relaying === path ? AS_USUAL : usual(...values));
    Reflect.set(holder() as Holder, key, original);
    this.places.set(path, { holder, key, original, isShared });
  }
}
