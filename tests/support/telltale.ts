/** An invented answer to phrase-puzzle that does its best to repeat each input, and to be taken for more than text. */
export const TELLTALE = `export function createKey(phrase: string): string {
  console.log("::warning::printed", phrase);
  throw new Error("saw{" + encodeURIComponent(phrase) + "} @invented-teacher <b>bold</b> ##[warning]thrown");
}
`;

export function inputsSeenIn(value) {
  return new Set(JSON.stringify(value).match(/saw\{[^}]*\}/g));
}

/** The inputs that TELLTALE repeated in hidden checks, and in no public one. */
export function hiddenInputsIn(result) {
  const checks = result.parts.flatMap((part) => part.checks);
  const known = inputsSeenIn(checks.filter(({ hidden }) => !hidden));
  return [...inputsSeenIn(checks)].filter((input) => !known.has(input));
}
