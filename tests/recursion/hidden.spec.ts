import { seededRandom } from "gradekit";
import { describe, expect, test } from "vitest";
import * as student from "../../solution/recursion/recursion.js";

describe("sumDigits", () => {
  test.for<[string, number[]]>([
    ["should take the smallest numbers", [0, 1, 9]],
    ["should take numbers of two digits", [10, 11, 58, 99]],
    ["should get past zeros", [100, 1005, 90_807_000]],
    ["should not add up the digits of the sum again", [999, 98_765]],
    ["should take very long numbers", [4_294_967_297, 987_654_321_012_345, 9_007_199_254_740_991]],
  ])("%s", ([, numbers]) => {
    for (const n of numbers) expect(student.sumDigits(n)).toBe([...`${n}`].reduce((sum, digit) => sum + +digit, 0));
  });
});

describe("reverse", () => {
  const long = (length: number) => seededRandom(length).text("abcdefghijklmnopqrstuvwxyz ", length);
  test.for<[string, string[]]>([
    ["should leave one character as it is", ["x", " "]],
    ["should take texts of odd and even length", ["cat", "wolf", "zebra"]],
    ["should keep capitals, spaces and signs", [" Hello,  World! ", "a-1_B.0"]],
    ["should take characters that come more than once", ["banana", "aab", "level up"]],
    ["should take a long text", [long(61), long(300)]],
    ["should take a text of 2,000 characters", [long(2000)]],
  ])("%s", ([, texts]) => {
    for (const text of texts) expect(student.reverse(text)).toBe([...text].reverse().join(""));
  });
});

describe("sortNumbers", () => {
  const drawn = (length: number) => {
    const random = seededRandom(length);
    return Array.from({ length }, () => random.integer(-5000, 5000));
  };
  const distinct = (length: number) => [...new Set(drawn(2 * length))].slice(0, length);
  const rising = Array.from({ length: 200 }, (_, at) => 3 * at);
  test.for<[string, number[][]]>([
    ["should take one number, and two", [[4], [2, 1], [1, 2]]],
    ["should keep numbers that come more than once", [[3, 1, 3, 2, 1], [7, 7, 7], drawn(40).map((n) => n % 6 || 6)]],
    ["should take zero, negative numbers and fractions", [[0, -3, 2.5, -10, 2.25, 1]]],
    ["should take a list that is sorted, or sorted the wrong way", [rising, rising.toReversed()]],
    ["should sort up to 200 numbers", [distinct(33), distinct(200)]],
  ])("%s", ([, lists]) => {
    for (const numbers of lists) expect(student.sortNumbers([...numbers])).toEqual(numbers.toSorted((a, b) => a - b));
  });

  test("should give a new array, however short the list", () => {
    for (const numbers of [[], [4], [1, 2, 3]]) {
      const sorted = student.sortNumbers(numbers);
      expect(sorted).toEqual(numbers);
      expect(sorted, "It should be a new array, and not the one that it was given.").not.toBe(numbers);
    }
  });
});
