import type { Capability } from "./capability.js";

/** Each class of `Intl` that is there, with its one method. */
const METHODS = { NumberFormat: "format", ListFormat: "format", PluralRules: "select", Collator: "compare" };

interface Formatting {
  format(kind: string, locale: unknown, options: unknown, ...values: unknown[]): unknown;
}

function replaceMethod(owner: object, name: string, value: (this: never, ...values: never[]) => unknown): void {
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

/** Numbers, lists, plurals and sorting in a language. The sandbox's engine has none of its own. */
export const intlCapability: Capability<Formatting> = {
  types: "",
  isSandboxOnly: true,

  serve: () => ({
    format(kind, locale, options, ...values) {
      if (!Object.hasOwn(METHODS, kind)) return undefined;
      // An unknown locale would fall back on this machine's own.
      const formatter = Reflect.construct(Reflect.get(Intl, kind), [[locale ?? [], "en-US"].flat(), options ?? {}]);
      return (formatter as Record<string, (...given: unknown[]) => unknown>)[Reflect.get(METHODS, kind)](...values);
    },
  }),

  supply({ format }) {
    replaceMethod(String.prototype, "localeCompare", function (this: string, other: unknown, ...settings: unknown[]) {
      return format("Collator", settings[0], settings[1], `${this}`, `${other}`);
    });
    replaceMethod(Number.prototype, "toLocaleString", function (this: number, locale: unknown, options: unknown) {
      return format("NumberFormat", locale, options, Number(this));
    });
    const classes = Object.entries(METHODS).map(([kind, method]) => [
      kind,
      function create(locale: unknown, options: unknown): object {
        return { [method]: (...values: unknown[]) => format(kind, locale, options, ...values) };
      },
    ]);
    return { globals: { Intl: Object.fromEntries(classes) } };
  },
};
