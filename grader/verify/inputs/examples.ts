import { classNameOf } from "../../engine/explain/values.js";
import type { Scenario } from "./scenario.js";

/** The fixed values in some code. They are where its behaviour changes, and so make good inputs. */
export interface Literals {
  numbers: number[];
  texts: string[];
  /** Those of `texts` that are not simply given back, and so may be something that the code looks for. */
  words: string[];
  /** It asks whether something is below 0, and so expects that something may be. */
  mindsNegatives: boolean;
  /** It trims a text or changes its case, and so expects texts that need that. */
  tidiesTexts: boolean;
}

/** The oddness of a value that the task is probably not meant for. */
export const OUTSIDE_THE_TASK = 10;

/** The values directly inside a list or a plain object, each with its key and its place. */
export function itemsOf(value: unknown, place: string): { key: string; item: unknown; place: string }[] {
  if (typeof value !== "object" || value === null || classNameOf(value) !== undefined) return [];
  return Object.entries(value).map(([key, item]) => ({
    key,
    item,
    place: `${place}/${Array.isArray(value) ? "*" : key}`,
  }));
}

function isAscending(list: unknown): boolean {
  return (
    Array.isArray(list) && list.every((item, at) => typeof item !== "object" && (at === 0 || list[at - 1] <= item))
  );
}

function hasTwins(list: unknown): boolean {
  return Array.isArray(list) && new Set(list).size < list.length;
}

function sizeOf(value: unknown): number | undefined {
  return typeof value === "string" || Array.isArray(value) ? value.length : undefined;
}

/**
 * What the specs' own inputs are like. That is all that is known of which inputs the task is meant for. A place is a
 * function's argument, or something inside one, such as the price of any of the items.
 */
export class Examples {
  private readonly values = new Map<string, unknown[]>();

  constructor(
    scenarios: readonly Scenario[],
    readonly literals: Literals,
  ) {
    for (const { callee, args } of scenarios.flat())
      for (const [at, value] of args.entries()) this.note(value, `${callee}/${at}`);
  }

  at(place: string): unknown[] {
    return this.values.get(place) ?? [];
  }

  /** 0 for a value like the specs' own, and more for an unusual one. */
  oddness(value: unknown, place: string): number {
    const seen = this.at(place);
    if (seen.includes(value)) return 0;
    if (typeof value === "number") return this.oddnessOfNumber(value, seen);
    if (typeof value === "string") return this.oddnessOfText(value, seen);
    const inside = itemsOf(value, place).reduce((sum, one) => sum + this.oddness(one.item, one.place), 0);
    if (!Array.isArray(value)) return inside;
    // As for a binary search, where it is also open which of two equal items is found.
    const mustBeSorted = seen.every(isAscending) && seen.filter((one) => (sizeOf(one) ?? 0) > 3).length > 1;
    const breaksOrder = mustBeSorted && (!isAscending(value) || (hasTwins(value) && !seen.some(hasTwins)));
    return inside + this.oddnessOfSize(value, seen) + (breaksOrder ? OUTSIDE_THE_TASK : 0);
  }

  private oddnessOfNumber(value: number, seen: unknown[]): number {
    const numbers = seen.filter((one) => typeof one === "number");
    const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
    if (!Number.isInteger(value) && numbers.every(Number.isInteger)) return OUTSIDE_THE_TASK;
    if (value < 0 && least >= 0) return this.literals.mindsNegatives ? 1 : OUTSIDE_THE_TASK;
    if (least <= value && value <= most) return 0;
    return value === 0 || value > 10 * most || 10 * value < least ? 1 : 0.5;
  }

  private oddnessOfText(value: string, seen: unknown[]): number {
    const isNamed = (one: unknown): boolean => this.literals.words.includes(one as string);
    // Such as "rock", "paper" or "scissors". The code need not name the last of them.
    const isOneOfAFew = 2 * seen.filter((one) => isNamed(one) && `${one}`.length > 1).length > seen.length;
    const tidied = this.literals.tidiesTexts ? [value.trim().toLowerCase(), value.trim().toUpperCase()] : [];
    if (isOneOfAFew) return isNamed(value) ? 0 : tidied.some(isNamed) ? 1 : OUTSIDE_THE_TASK;
    if (seen.every((one) => /^-?[\d.]+$/.test(`${one}`)) && !/^-?[\d.]+$/.test(value)) return OUTSIDE_THE_TASK;
    const hasLike = (sort: RegExp): boolean => !sort.test(value) || seen.some((one) => sort.test(`${one}`));
    const newSorts = [/\p{Ll}/u, /\p{Lu}/u, /\d/, /\s/, /[^\p{L}\d\s]/u].filter((sort) => !hasLike(sort));
    return this.oddnessOfSize(value, seen) + newSorts.length / 2;
  }

  private oddnessOfSize({ length }: string | unknown[], seen: unknown[]): number {
    const sizes = new Set(seen.map(sizeOf));
    if (sizes.has(length)) return 0;
    if (length === 0) return 1;
    // Such as one letter, or a row of a board.
    return sizes.size === 1 && seen.length > 2 ? OUTSIDE_THE_TASK : 0;
  }

  private note(value: unknown, place: string): void {
    const known = this.values.get(place) ?? [];
    this.values.set(place, known);
    if (!known.includes(value)) known.push(value);
    for (const inner of itemsOf(value, place)) this.note(inner.item, inner.place);
  }
}
