const UNITS = "zero one two three four five six seven eight nine".split(" ");
const TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SMALL = [...UNITS, ...TEENS];

const IN_WORDS = `(?<!\\p{L})(?:(${TENS.join("|")})(?:[- ](${UNITS.slice(1).join("|")}))?|(${SMALL.join("|")}))(?!\\p{L})`;
const NUMBER = new RegExp(`\\d+|${IN_WORDS}`, "giu");

/** Every script's digits are ten code points in a row, from zero up. Some such rows follow one another. */
function inPlainDigits(text: string): string {
  return text.replace(/[^\P{Nd}0-9]/gu, (digit) => {
    const code = digit.codePointAt(0) as number;
    let first = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
    return `${(code - first) % 10}`;
  });
}

function readNumber(found: string, tens?: string, units?: string, small?: string): number {
  if (small) return SMALL.indexOf(small.toLowerCase());
  if (!tens) return Number(found);
  return 20 + 10 * TENS.indexOf(tens.toLowerCase()) + (units ? UNITS.indexOf(units.toLowerCase()) : 0);
}

/** Rewrites each whole number in the text, whether in digits or in English words up to ninety-nine. */
export function replaceNumbers(text: string, replacement: (value: number) => string): string {
  return inPlainDigits(text).replace(NUMBER, (found, tens, units, small) =>
    replacement(readNumber(found, tens, units, small)),
  );
}

/** A dash is a minus sign where it touches its number, and follows no word, number, colon or other dash. */
const MINUS = /(?<![\p{L}\p{N}\p{Pd})\]%:])[-−](?=\p{Sc}?\d)/u;
const IN_DIGITS = /\p{Sc}?(\d{1,20}(?:[.,]\d{1,20})*)/u;
const SIGNED = new RegExp(`(${MINUS.source})?${IN_DIGITS.source}`, "gu");

/** Every number that the text can be read to hold: "1,250.50" holds 1250.5, but also 1, 250 and 50. "-5" holds no 5. */
export function numbersIn(text: string): number[] {
  const numbers: number[] = [];
  // Only the first number of a list has the sign, and "-0.00" is zero.
  const unsigned = text.replace(SIGNED, (found, sign, digits) =>
    sign ? digits.replace(/^\d+(\.\d+)?(,\d+$)?/, " ") : found,
  );
  replaceNumbers(unsigned, (value) => `${numbers.push(value)}`);
  for (const [, sign, digits] of text.matchAll(SIGNED)) {
    const readings = [digits.replace(/,(?=\d{3}\b)/g, ""), digits.replace(/\.(?=\d{3}\b)/g, "").replace(",", ".")];
    const [first, ...others] = digits.split(",");
    // "1.25,3.50" and "-1,2,3" are lists.
    const isList = /\.\d+,\d+\./.test(digits);
    if (isList || (sign && others.length > 0)) readings.push(first);
    numbers.push(
      ...readings.map((reading) => (sign ? 0 - Number(reading) : Number(reading))),
      ...(isList ? others.map(Number) : []),
    );
  }
  // ":-" is punctuation for some, and a negative number for others.
  for (const [, digits] of text.matchAll(/:-\p{Sc}?(\d{1,20}(?:\.\d{1,20})?)/gu)) numbers.push(0 - Number(digits));
  return [...new Set(numbers)].filter((value) => !Number.isNaN(value));
}
