import type { Supplied, Surroundings } from "../capability.js";
import { withLacking } from "../lacking.js";
import { lazily, replaceMethods } from "../members.js";
import type { IntlService } from "./host.js";
import type * as intl from "./intl.library.js";

const PLAIN_TEXT = /^[a-zA-Z0-9 ]*$/;

/** An `Intl.Locale` goes by its text. */
function tags(locales: unknown): unknown {
  if (Array.isArray(locales)) return locales.map(tags);
  return typeof locales === "object" && locales !== null ? `${locales}` : locales;
}

/** English order: by letter, and then a small letter before its capital. A long sort could not afford to ask the host. */
function comparePlainly(one: string, other: string): number {
  const [small, otherSmall] = [one.toLowerCase(), other.toLowerCase()];
  if (small !== otherSmall) return small < otherSmall ? -1 : 1;
  return one === other ? 0 : one > other ? -1 : 1;
}

/** Dates, numbers and text in a language. The sandbox's engine knows none, so the host is asked. */
export function supplyIntl(host: IntlService, around: Surroundings): Supplied {
  const localized: [{ prototype: object }, string][] = [
    [Date, "toLocaleString toLocaleDateString toLocaleTimeString"],
    [Number, "toLocaleString"],
    [BigInt, "toLocaleString"],
    [String, "toLocaleLowerCase toLocaleUpperCase"],
  ];
  for (const [{ prototype }, names] of localized) {
    for (const name of names.split(" ")) {
      replaceMethods(prototype, {
        [name](this: object, locales: unknown, options: unknown) {
          const value = this instanceof Date ? new Date(this) : this.valueOf();
          return host.localize(value, name, tags(locales), options);
        },
      });
    }
  }
  replaceMethods(Array.prototype, {
    toLocaleString(this: number[], ...settings: []) {
      return Array.from(this, (item) => item?.toLocaleString(...settings) ?? "").join();
    },
  });
  replaceMethods(String.prototype, {
    localeCompare(this: string, given: unknown, locales: unknown, options: unknown) {
      const [one, other] = [`${this}`, `${given}`];
      const isPlain = locales === undefined && options === undefined && PLAIN_TEXT.test(one + other);
      return isPlain ? comparePlainly(one, other) : host.use("Collator", tags(locales), options, "compare", one, other);
    },
  });
  return {
    globals: lazily({
      Intl: () => withLacking(around.library<typeof intl>("intl").createIntl(host, tags), "Intl", around),
    }),
  };
}
