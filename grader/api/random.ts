export interface Random {
  /** A whole number from `least` to `most`, both included. */
  integer(least: number, most: number): number;
  /** From 0 up to 1, as `Math.random` gives. */
  fraction(): number;
  pick<Item>(items: ArrayLike<Item>): Item;
  /** A string of `length` characters, each picked from `characters`. */
  text(characters: string, length: number): string;
}

/** Generated inputs that are the same for every student and in every run. Make one inside each test. */
export function seededRandom(seed: number): Random {
  let state = Math.imul(seed, 0x9e3779b1);
  const fraction = (): number => {
    // A linear congruential step. Its low bits repeat quickly, so the whole is scaled rather than divided.
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
  const integer = (least: number, most: number): number => least + Math.floor(fraction() * (most - least + 1));
  const pick = <Item>(items: ArrayLike<Item>): Item => items[integer(0, items.length - 1)];
  return {
    integer,
    fraction,
    pick,
    text: (characters, length) => Array.from({ length }, () => pick(characters)).join(""),
  };
}
