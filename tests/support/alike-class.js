import { entryFailing, OUTLINE } from "./marks.js";

export const STARTER = `// Write the function that plays one round of the game.
export function play(numbers: number[], limit: number): number {
  throw new Error("Not written yet");
}
`;

/** Invented work of 24 statements. Each number gives other code, which has a line or two in common with the rest. */
export function ownWork(number) {
  const [a, b, c] = [1, 2, 3].map((step) => 100 * number + step * 7);
  const helper = (name, size) => `function ${name}(values: number[]): number {
  let sum = ${size};
  const cap = Math.max(values.length, ${size});
  for (let at = ${size}; at < cap; at++) {
    if (values[at] !== ${size}) sum += values[at] * ${size};
    else console.log("We leave out " + values[at + ${size}]);
  }
  return sum % ${size};
}
`;
  return `${helper("first", a)}${helper("second", b)}export function play(numbers: number[], limit: number): number {
  const best = first(numbers) - ${c};
  const worst = second(numbers) / ${c};
  console.log("The best is " + best * ${c});
  return best > limit + ${c} ? best : worst;
}
`;
}

/** Work for this many students, `s1` and on, of whom nobody copied. */
export function honestClass(size) {
  return Object.fromEntries(Array.from({ length: size }, (_, at) => [`s${at + 1}`, ownWork(at + 1)]));
}

/** A stored class, from each student's source or files. `failures` has the failure of a student's first check. */
export function classOf(sources, { failures = {}, ...more } = {}) {
  const work = Object.entries(sources).map(([id, source]) => {
    const { id: _, late, doubts, flags, ...result } = entryFailing(id, failures[id] ? ["add/small"] : []);
    result.parts[0].checks[0].failure = failures[id];
    const files = typeof source === "string" ? { "sums.ts": source } : source;
    const submission = files && { main: "sums.ts", files };
    return { student: { id, late, flags }, submission, result: { ...result, hash: files && result.hash } };
  });
  return { outline: OUTLINE, platform: "folders", warnings: [], starter: { "sums.ts": STARTER }, work, ...more };
}
