/** The sum of the digits of a whole number from 0 up. 472 gives 13. */
export function sumDigits(n: number): number {
  if (n < 10) {
    return n;
  }
  return (n % 10) + sumDigits(Math.floor(n / 10));
}

/** The text backwards. "stressed" gives "desserts". */
export function reverse(text: string): string {
  if (text === "") {
    return "";
  }
  return reverse(text.slice(1)) + text[0];
}

/** A new array with the same numbers, smallest first. The array that is given stays as it is. */
export function sortNumbers(numbers: number[]): number[] {
  if (numbers.length === 0) {
    return [];
  }
  const [pivot, ...rest] = numbers;
  const smaller = rest.filter((number) => number < pivot);
  const others = rest.filter((number) => number >= pivot);
  return [...sortNumbers(smaller), pivot, ...sortNumbers(others)];
}
