import type { IntlService } from "./host.js";

/** Each class of `Intl`, with its methods besides `resolvedOptions`. */
const CLASSES = {
  Collator: "compare",
  DateTimeFormat: "format formatToParts formatRange formatRangeToParts",
  DisplayNames: "of",
  ListFormat: "format formatToParts",
  NumberFormat: "format formatToParts formatRange formatRangeToParts",
  PluralRules: "select selectRange",
  RelativeTimeFormat: "format formatToParts",
  Segmenter: "segment",
};

function segmentsOf(input: string, found: Intl.SegmentData[]): object {
  const all = found.map(({ segment, index, ...rest }) => ({ segment, index, ...rest, input }));
  return {
    containing: (at: number = 0) => (at < input.length ? all.findLast(({ index }) => index <= at) : undefined),
    [Symbol.iterator]: () => all.values(),
  };
}

/** `Intl`, whose work is done by the host's. `tags` turns what names a locale into what can be sent there. */
export function createIntl(host: IntlService, tags: (locales: unknown) => unknown): object {
  function classOf(kind: string, methods: string[]): object {
    // Some of the classes can be called without `new`, and `format` and `compare` are passed around by themselves.
    function Formatter(locales: unknown, options?: object): object {
      const settings = [kind, tags(locales), options && { ...options }] as const;
      host.use(...settings, "resolvedOptions");
      const formatter = Object.create(Formatter.prototype);
      for (const name of methods) {
        const value = (...values: unknown[]): unknown => {
          if (kind === "DateTimeFormat" && values[0] === undefined) values[0] = Date.now();
          if (kind === "ListFormat" && values[0]) values[0] = [...(values[0] as Iterable<unknown>)];
          // `map` and its like add arguments of their own.
          const answer = host.use(...settings, name, ...values.slice(0, 2));
          return name === "segment" ? segmentsOf(`${values[0]}`, answer as Intl.SegmentData[]) : answer;
        };
        Object.defineProperty(formatter, name, { value, configurable: true, writable: true });
      }
      return formatter;
    }
    Formatter.supportedLocalesOf = (locales: unknown): unknown => host.supported(kind, tags(locales));
    return Object.defineProperty(Formatter, "name", { value: kind });
  }

  class Locale {
    readonly #tag: string;

    constructor(tag: unknown, options?: object) {
      const [whole, fields] = host.locale(`${tag}`, options);
      this.#tag = whole;
      for (const [name, value] of Object.entries(fields)) Object.defineProperty(this, name, { value });
    }

    maximize(): Locale {
      return new Locale(host.locale(this.#tag, undefined, "maximize")[0]);
    }

    minimize(): Locale {
      return new Locale(host.locale(this.#tag, undefined, "minimize")[0]);
    }

    toString(): string {
      return this.#tag;
    }
  }

  const classes = Object.entries(CLASSES).map(([kind, own]) => [
    kind,
    classOf(kind, [...own.split(" "), "resolvedOptions"]),
  ]);
  return {
    ...Object.fromEntries(classes),
    Locale,
    getCanonicalLocales: (locales: unknown) => host.canonical(tags(locales)),
    supportedValuesOf: (key: string) => host.valuesOf(key),
  };
}
