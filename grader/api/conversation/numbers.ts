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

/** Every number that the text can be read to hold: "1,250.50" holds 1250.5, but also 1, 250 and 50. */
export function numbersIn(text: string): number[] {
  const numbers: number[] = [];
  replaceNumbers(text, (value) => `${numbers.push(value)}`);
  for (const [, sign, digits] of text.matchAll(/(-\p{Sc}?)?(\d{1,20}(?:[.,]\d{1,20})*)/gu)) {
    const readings = [digits.replace(/,(?=\d{3}\b)/g, ""), digits.replace(/\.(?=\d{3}\b)/g, "").replace(",", ".")];
    // "1.25,3.50" is a list.
    if (/\.\d+,\d+\./.test(digits)) readings.push(...digits.split(","));
    for (const value of readings.map(Number)) numbers.push(...(sign ? [value, -value] : [value]));
  }
  return [...new Set(numbers)].filter((value) => !Number.isNaN(value));
}
