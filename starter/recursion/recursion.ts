/** The sum of the digits of a whole number from 0 up. 472 gives 13. */
export function sumDigits(n: number): number {
  // TODO: replace the next line with your own code.
  throw new Error("Not written yet");
}

/** The text backwards. "stressed" gives "desserts". */
export function reverse(text: string): string {
  // TODO: replace the next line with your own code.
  throw new Error("Not written yet");
}

/** A new array with the same numbers, smallest first. The array that is given stays as it is. */
export function sortNumbers(numbers: number[]): number[] {
  // TODO: replace the next line with your own code.
  throw new Error("Not written yet");
}
