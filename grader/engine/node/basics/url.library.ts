import { CUSTOM_INSPECT } from "../likeness/protocol.js";
import type { Borrowed } from "./host.js";

type Pair = [name: string, value: string];

/** The key of what an object holds. It is enumerable, so that deep comparisons see it. */
const HELD = Symbol("held");

/** `node:url`. The host parses and writes each address. */
export function createUrl(host: Borrowed, resolve: (path: string) => string): Record<string, unknown> {
  /** Tells the address that a query belongs to of each change. */
  const owners = new WeakMap<object, (query: string) => void>();

  class URLSearchParams {
    [HELD]: Pair[];

    constructor(given: unknown = "") {
      const isList = typeof given === "object" && given !== null;
      const pairs = !isList
        ? host.parseQuery(`${given}`)
        : Symbol.iterator in given
          ? [...(given as Iterable<unknown[]>)]
          : Object.entries(given);
      this[HELD] = pairs.map(([name, value]) => [`${name}`, `${value}`]);
    }

    #become(pairs: Pair[]): void {
      this[HELD] = pairs;
      owners.get(this)?.(`${this}`);
    }

    #matching(name: unknown, value?: unknown): Pair[] {
      return this[HELD].filter((pair) => pair[0] === `${name}` && (value === undefined || pair[1] === `${value}`));
    }

    get size(): number {
      return this[HELD].length;
    }

    get(name: string): string | null {
      return this.getAll(name)[0] ?? null;
    }

    getAll(name: string): string[] {
      return this.#matching(name).map(([, value]) => value);
    }

    has(name: string, value?: string): boolean {
      return this.#matching(name, value).length > 0;
    }

    append(name: string, value: string): void {
      this.#become([...this[HELD], [`${name}`, `${value}`]]);
    }

    delete(name: string, value?: string): void {
      const gone = this.#matching(name, value);
      this.#become(this[HELD].filter((pair) => !gone.includes(pair)));
    }

    set(name: string, value: string): void {
      const [first, ...others] = this.#matching(name);
      if (first) first[1] = `${value}`;
      const kept = this[HELD].filter((pair) => !others.includes(pair));
      this.#become(first ? kept : [...kept, [`${name}`, `${value}`]]);
    }

    sort(): void {
      this.#become(this[HELD].toSorted(([a], [b]) => Number(a > b) - Number(a < b)));
    }

    forEach(visit: (value: string, name: string, all: this) => void, self?: unknown): void {
      for (const [name, value] of this) visit.call(self, value, name, this);
    }

    entries(): Iterator<Pair> {
      return this[HELD].map((pair): Pair => [...pair]).values();
    }

    keys(): Iterator<string> {
      return this[HELD].map(([name]) => name).values();
    }

    values(): Iterator<string> {
      return this[HELD].map(([, value]) => value).values();
    }

    [Symbol.iterator](): Iterator<Pair> {
      return this.entries();
    }

    toString(): string {
      return host.writeQuery(this[HELD]);
    }

    [CUSTOM_INSPECT](_depth: number, _options: object, inspect: (value: unknown) => string): string {
      const pairs = this[HELD].map((pair) => pair.map((text) => inspect(text)).join(" => "));
      return `URLSearchParams {${pairs.length > 0 ? ` ${pairs.join(", ")} ` : ""}}`;
    }
  }

  class URL {
    [HELD]: Record<string, string>;
    readonly #query = new URLSearchParams();

    constructor(address: unknown, base?: unknown) {
      this[HELD] = host.url(base === undefined ? [`${address}`] : [`${address}`, `${base}`]);
      owners.set(this.#query, (query) => Reflect.set(this, "search", query));
    }

    static parse(address: unknown, base?: unknown): URL | null {
      try {
        return new URL(address, base);
      } catch {
        return null;
      }
    }

    static canParse(address: unknown, base?: unknown): boolean {
      return URL.parse(address, base) !== null;
    }

    get searchParams(): URLSearchParams {
      this.#query[HELD] = host.parseQuery(this[HELD].search) as Pair[];
      return this.#query;
    }

    toString(): string {
      return this[HELD].href;
    }

    toJSON(): string {
      return this[HELD].href;
    }

    [CUSTOM_INSPECT](_depth: number, _options: object, inspect: (value: unknown) => string): string {
      const { hash, ...before } = this[HELD];
      return `URL ${inspect({ ...before, searchParams: this.searchParams, hash })}`;
    }
  }

  for (const field of Object.keys(host.url(["file:///"]))) {
    Object.defineProperty(URL.prototype, field, {
      get(this: URL) {
        return this[HELD][field];
      },
      set(this: URL, value: unknown) {
        this[HELD] = host.url([this[HELD].href], field, `${value}`);
      },
    });
  }

  return {
    URL,
    URLSearchParams,
    fileURLToPath: (address: unknown): string => decodeURIComponent(new URL(address)[HELD].pathname),
    pathToFileURL: (file: string): URL =>
      new URL(`file://${encodeURI(resolve(file)).replace(/[?#]/g, encodeURIComponent)}`),
  };
}
