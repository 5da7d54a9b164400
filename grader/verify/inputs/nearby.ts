import { type Examples, itemsOf } from "./examples.js";

/** Of the specs' values at one place, of the code's numbers, and so on. */
const MOST_OF_A_SOURCE = 12;
const MOST_ITEMS_CHANGED = 5;
const LONGEST_WORD = 30;

const few = <Item>(items: readonly Item[]): Item[] => [...new Set(items)].slice(0, MOST_OF_A_SOURCE);

/** `others` are the numbers that are passed along with it, since two equal ones are a case of their own. */
function numbersNear(value: number, others: readonly number[], { literals }: Examples): number[] {
  const bounds = few(literals.numbers.filter((bound) => bound > 0));
  // A year near 1996 that 100 divides is a better example than the year 100.
  const multiples = bounds.flatMap((bound) => [Math.ceil, Math.floor].map((round) => round(value / bound) * bound));
  const around = [...bounds, ...few(others)].flatMap((one) => [one, one + 1, one - 1, one + 0.5, one - 0.5]);
  const plain = [value + 1, value - 1, value + 2, value * 2, value * 10 + 7, value + 0.25, 1, 2, 3, 0, -1, -value];
  return [...multiples, ...around, ...plain].map((one) => Number(one.toFixed(4)) + 0).filter(Number.isFinite);
}

function textsNear(text: string, examples: Examples): string[] {
  const words = few(examples.literals.words.filter(({ length }) => length > 0 && length <= LONGEST_WORD));
  const characters = [...few([...words.join("")]), ..."azAZ09 !"];
  const withOtherNumbers = [...text.matchAll(/\d+(\.\d+)?/g)].slice(0, 2).flatMap(({ 0: digits, index }) =>
    numbersNear(Number(digits), [], examples)
      .filter(
        (one) => (digits.includes(".") || Number.isInteger(one)) && (one >= 0 || examples.literals.mindsNegatives),
      )
      .map((one) => text.slice(0, index) + one + text.slice(index + digits.length)),
  );
  const [first = "", ...rest] = text;
  return [
    ...withOtherNumbers,
    ...words,
    ...[text.toUpperCase(), text.toLowerCase(), first.toUpperCase() + rest.join("")],
    ...[`${text} ${text}`, text + text, ` ${text} `, text.replace(" ", "  "), text.split(" ")[0]],
    ...[[...text].reverse().join(""), [...text].slice(0, -1).join(""), rest.join(""), first, ""],
    ...characters.flatMap((one) => [text + one, one + rest.join(""), one]),
  ];
}

function listsNear(list: readonly unknown[], items: readonly unknown[]): unknown[][] {
  return [
    ...few(items).flatMap((item) => [
      [...list, item],
      [item, ...list],
    ]),
    ...[list.toReversed(), list.slice(1), list.slice(0, -1), list.slice(0, 1), [...list, ...list], []],
  ];
}

/** The value with one thing changed, in each of many ways. Most are of no use: `Examples` says which are too odd. */
export function valuesNear(value: unknown, place: string, beside: readonly unknown[], examples: Examples): unknown[] {
  const seen = few(examples.at(place));
  if (typeof value === "boolean") return [!value];
  if (typeof value === "string") return [...seen, ...textsNear(value, examples)];
  if (typeof value === "number") {
    const others = beside.map((one) => (typeof one === "string" || Array.isArray(one) ? one.length : one));
    const numbers = [...others, ...beside.flat()].filter((one) => typeof one === "number");
    return [...seen, ...numbersNear(value, numbers, examples)];
  }
  const items = itemsOf(value, place);
  const around = [...items.map(({ item }) => item), ...beside];
  const changedInside = items
    .filter((_, at) => at < MOST_ITEMS_CHANGED || at === items.length - 1)
    .flatMap(({ key, item, place: inner }) =>
      valuesNear(item, inner, around, examples).map((other) =>
        Array.isArray(value) ? value.with(Number(key), other) : { ...(value as object), [key]: other },
      ),
    );
  return [...(Array.isArray(value) ? listsNear(value, examples.at(`${place}/*`)) : []), ...changedInside];
}
