import { describe, expect, test } from "vitest";
import * as student from "../../solution/recursion/recursion.js";

describe("sumDigits", () => {
  test.for<[string, number, number]>([
    ["should give a single digit as it is", 7, 7],
    ["should add up the handout's example", 472, 13],
    ["should add up four digits", 2026, 10],
    ["should add up a long number", 123456789123, 51],
  ])("%s", ([, n, sum]) => {
    expect(student.sumDigits(n)).toBe(sum);
  });
});

describe("reverse", () => {
  test.for([
    ["should give the empty text for the empty text", "", ""],
    ["should swap two characters", "no", "on"],
    ["should turn the handout's example round", "stressed", "desserts"],
    ["should turn a sentence round", "Pack my box with five dozen jugs.", ".sguj nezod evif htiw xob ym kcaP"],
  ])("%s", ([, text, backwards]) => {
    expect(student.reverse(text)).toBe(backwards);
  });
});

describe("sortNumbers", () => {
  test.for<[string, number[], number[]]>([
    ["should give an empty array for an empty one", [], []],
    ["should sort the handout's example", [5, 2, 8], [2, 5, 8]],
    ["should sort by size, and not as text", [100, 9, 20, 3, 1000], [3, 9, 20, 100, 1000]],
    [
      "should sort a longer list",
      [31, 7, 58, 12, 44, 3, 96, 25, 70, 18, 83, 39, 61, 1, 52, 77],
      [1, 3, 7, 12, 18, 25, 31, 39, 44, 52, 58, 61, 70, 77, 83, 96],
    ],
  ])("%s", ([, numbers, sorted]) => {
    expect(student.sortNumbers([...numbers])).toEqual(sorted);
  });

  test("should leave its argument alone", () => {
    const numbers = [6, 1, 4];
    student.sortNumbers(numbers);
    expect(numbers).toEqual([6, 1, 4]);
  });
});
