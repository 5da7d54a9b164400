import type { Code } from "../read/code.js";

/** For the two largest libraries of the guest: an expression that loads it, and the signs that code will need it. */
const LIKELY_NEEDS: [expression: string, ...signs: RegExp[]][] = [
  ["process.stdin", /\b(createInterface|stdin)\b/, /\b(readline|on|once|await)\b/],
  ["Buffer", /\b(Buffer|TextDecoder|toString)\b|["']data["']/, /\b(fs|stdin)\b/],
];

/**
 * Guest code that loads what a submission is likely to need, so that its snapshot holds that and each check does not load
 * it again. A wrong guess costs only time.
 */
export function preloadFor({ files }: Code): string {
  const isLikely = (signs: RegExp[]): boolean => files.some(({ text }) => signs.every((sign) => sign.test(text)));
  return LIKELY_NEEDS.flatMap(([expression, ...signs]) => (isLikely(signs) ? `${expression};` : [])).join("");
}
