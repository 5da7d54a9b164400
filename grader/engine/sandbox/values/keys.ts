/** The keys that cross. Of symbols, only the language's own mean the same on both sides. */
export type Key = string | symbol;

export const WELL_KNOWN: ReadonlyMap<string, symbol> = new Map(
  Object.getOwnPropertyNames(Symbol)
    .map((name): [string, symbol] => [name, Reflect.get(Symbol, name)])
    .filter(([name, symbol]) => typeof symbol === "symbol" && symbol.description === `Symbol.${name}`),
);

/** "iterator" for `Symbol.iterator`. */
export function wellKnownName(symbol: symbol): string | undefined {
  const name = `${symbol.description}`.slice("Symbol.".length);
  return WELL_KNOWN.get(name) === symbol ? name : undefined;
}

export function crosses(key: Key): boolean {
  return typeof key === "string" || wellKnownName(key) !== undefined;
}

/** A key as it is written in a class: `add`, or `[Symbol.iterator]`. */
export function memberName(key: Key): string {
  return typeof key === "string" ? key : `[${key.description}]`;
}

/** `playlist.add`, or `playlist[Symbol.iterator]`. */
export function memberOf(owner: string, member: string): string {
  return member.startsWith("[") ? owner + member : `${owner}.${member}`;
}
