type Any = (...values: unknown[]) => unknown;
type Formatter = Record<string, Any>;

const CLASS = /^(Collator|DisplayNames|PluralRules|Segmenter|(DateTime|List|Number|RelativeTime)Format)$/;
const METHOD = /^(compare|of|select(Range)?|segment|format(Range)?(ToParts)?|resolvedOptions)$/;
const LOCALE_FIELDS = "baseName language script region calendar caseFirst collation hourCycle numberingSystem numeric";
/** V8 copies the whole text for each of its segments, so a long one is cut into lines first. */
const LINES = /[^\n]*\n|[^\n]+/g;

/** An unknown locale would fall back on this machine's own. */
function withDefault(locales: unknown): string[] {
  return [...canonical(locales), "en-US"];
}

function canonical(locales: unknown): string[] {
  return Intl.getCanonicalLocales(locales as string[]);
}

/** Settles what each host would fill in differently. */
function settled(given: unknown): object {
  const { hour12, timeZone = "UTC", ...options } = Object(given);
  // In Node 20, `hour12` can make noon "0:00 pm" and midnight "24:00".
  return { ...options, timeZone, ...(hour12 !== undefined && { hourCycle: hour12 ? "h12" : "h23" }) };
}

function classNamed(kind: string): (new (...values: unknown[]) => Formatter) & Formatter {
  if (!CLASS.test(kind)) throw new TypeError(`Intl.${kind} is not a constructor`);
  return Reflect.get(Intl, kind);
}

function segmentsOf(segmenter: Intl.Segmenter, text: string): object[] {
  return [...text.matchAll(LINES)].flatMap(({ 0: line, index: start }) =>
    Array.from(segmenter.segment(line), ({ segment, index, isWordLike }) => ({
      segment,
      index: start + index,
      isWordLike,
    })),
  );
}

export type IntlService = ReturnType<typeof serveIntl>;

export function serveIntl() {
  /** Making one is slow, and a sort asks the same one many times. */
  let last: { key: string; formatter: Formatter } | undefined;
  return {
    use(kind: string, locales: unknown, options: unknown, method: string, ...values: unknown[]): unknown {
      const key = JSON.stringify([kind, locales, options]);
      if (last?.key !== key) last = { key, formatter: new (classNamed(kind))(withDefault(locales), settled(options)) };
      if (method === "segment") return segmentsOf(last.formatter as unknown as Intl.Segmenter, `${values[0]}`);
      return METHOD.test(method) ? last.formatter[method](...values) : undefined;
    },
    /** Calls one of the `toLocale…` methods of a date, a number or a text. */
    localize(value: unknown, method: string, locales: unknown, options: unknown): unknown {
      const isKnown = /^toLocale(Date|Time)?String$|^toLocale(Lower|Upper)Case$/.test(method);
      return isKnown ? Object(value)[method](withDefault(locales), settled(options)) : undefined;
    },
    locale(tag: string, options?: object, method?: "maximize" | "minimize"): [tag: string, fields: object] {
      const given = new Intl.Locale(tag, options);
      const locale = method === "maximize" ? given.maximize() : method ? given.minimize() : given;
      return [
        `${locale}`,
        Object.fromEntries(LOCALE_FIELDS.split(" ").map((name) => [name, Reflect.get(locale, name)])),
      ];
    },
    supported: (kind: string, locales: unknown): unknown => classNamed(kind).supportedLocalesOf(locales),
    valuesOf: (key: string): string[] => Intl.supportedValuesOf(key as "unit"),
    canonical,
  };
}
