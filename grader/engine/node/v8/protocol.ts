/** The key of a function that gives `RegExp` its `$1` and the like. See `engine/run/preload.ts`. */
export const REMEMBER_LAST_MATCH = "gradekit.rememberLastMatch";

/** Their last digit differs between engines, and it decides whether `log(n) / log(base)` is a whole number. */
export const INEXACT = ["log", "log2", "log10", "exp", "cbrt", "sin", "cos", "tan"] as const;

export interface V8Service {
  calculate(name: (typeof INEXACT)[number], value: number): number | undefined;
}
