import { REMEMBER_LAST_MATCH } from "../node/v8/protocol.js";
import type { Code } from "../read/code.js";

/** An expression that loads a library of the guest, and the signs that code will need it. */
const LIKELY_NEEDS: [expression: string, ...signs: RegExp[]][] = [
  ["process.stdin", /\b(createInterface|stdin)\b/, /\b(readline|on|once|await)\b/],
  ["Buffer", /\b(Buffer|TextDecoder|toString)\b|["']data["']/, /\b(fs|stdin)\b/],
  ['process.getBuiltinModule("path")', /["'](node:)?path["']/],
  ["URL", /\bnew URL|["'](node:)?url["']/],
  // Only for this one is it more than a saving: nothing else loads it.
  [`globalThis[Symbol.for("${REMEMBER_LAST_MATCH}")]()`, /\bRegExp\s*(\[|\.(\$|last|input|left|right))/],
];

/**
 * Guest code that loads what a submission is likely to need, so that its snapshot holds that and each check does not load
 * it again. A wrong guess costs only time.
 */
export function preloadFor({ files }: Code): string {
  const isLikely = (signs: RegExp[]): boolean => files.some(({ text }) => signs.every((sign) => sign.test(text)));
  return LIKELY_NEEDS.flatMap(([expression, ...signs]) => (isLikely(signs) ? `${expression};` : [])).join("");
}
