import { likenessOf, type Purpose } from "./describe.js";
import { CUSTOM_INSPECT } from "./protocol.js";

export type Inspect = (value: unknown, ...settings: unknown[]) => string;

function hasOwnText(value: unknown): boolean {
  const { toString: own } = Object(value);
  const builtIn = [Object, Array, Date, Error, RegExp, Function].some((one) => one.prototype.toString === own);
  return typeof value === "object" && typeof own === "function" && !builtIn;
}

/** A likeness has none of its original's methods, so the placeholders that call those are filled on this side. */
function withMethodsCalled([first, ...rest]: unknown[]): unknown[] {
  if (typeof first !== "string") return [first, ...rest];
  let at = -1;
  const text = first.replace(/%[sdifjoOc%]/g, (placeholder) => {
    if (placeholder === "%%" || ++at >= rest.length || typeof rest[at] !== "object") return placeholder;
    if (placeholder === "%d") rest[at] = Number(rest[at]);
    else if (placeholder === "%j") rest[at] = JSON.stringify(rest[at]);
    else if (/[sif]/.test(placeholder) && hasOwnText(rest[at])) rest[at] = String(rest[at]);
    return placeholder === "%j" ? "%s" : placeholder;
  });
  return [text, ...rest];
}

export interface Showing {
  inspect: Inspect;
  likeness(values: unknown[], isFormatted: boolean): string;
}

/** `inspect` and the arguments of `format`, given the host's `inspect`. */
export function showingWith(onHost: (likeness: string) => string): Showing {
  const inspect: Inspect = (value, ...settings) => {
    const { customInspect = true, getters } = Object(settings[0]);
    return onHost(likenessOf([value, ...settings], getters ? "getters" : "show", customInspect ? inspect : undefined));
  };
  return {
    inspect: Object.assign(inspect, { custom: CUSTOM_INSPECT }),
    likeness(values, isFormatted) {
      const purpose: Purpose =
        isFormatted && !(typeof values[0] === "string" && values[0].includes("%")) ? "glance" : "show";
      return likenessOf(isFormatted && values.length > 0 ? withMethodsCalled(values) : values, purpose, inspect);
    },
  };
}
