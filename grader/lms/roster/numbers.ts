export type DecimalMark = "." | ",";

const NUMBER = /^-?(?:\d+|\d{1,3}(?:[.,\s']\d{3})+)(?:([.,])\d+)?$/;
const SCIENTIFIC = /^\d(?:[.,]\d+)?E[+-]\d\d$/i;
const GROUPED = /^[1-9]\d{0,2}([.,])\d{3}$/;

/** The decimal mark that a number shows. `1,000` shows none, since it can be read in two ways. */
export function decimalMarkOf(text: string): DecimalMark | undefined {
  if (text === "" || GROUPED.test(text)) return undefined;
  return NUMBER.exec(text)?.[1] as DecimalMark | undefined;
}

/** Nothing for text that is not a number, or that can be read in two ways without knowing the file's `usual` mark. */
export function readNumber(text: string, usual?: DecimalMark): number | undefined {
  if (SCIENTIFIC.test(text)) return Number(text.replace(",", "."));
  if (!NUMBER.test(text)) return undefined;
  const mark = decimalMarkOf(text) ?? (GROUPED.test(text) ? usual : ".");
  if (!mark) return undefined;
  const number = Number(text.replace(mark === "." ? /[,\s']/g : /[.\s']/g, "").replace(",", "."));
  return Number.isFinite(number) ? number : undefined;
}

/** To two decimals, which every LMS keeps. Less than full marks stays less. */
export function scale(score: number, maxScore: number, maximum: number): number {
  if (score === maxScore) return maximum;
  // Without the shorter precision, 1.005 is a hair under the half and rounds down.
  const rounded = Math.round(Number(((score / maxScore) * maximum * 100).toPrecision(12))) / 100;
  if (rounded < maximum || score > maxScore) return rounded;
  return Math.max(0, (Math.ceil(Number((maximum * 100).toPrecision(12))) - 1) / 100);
}
