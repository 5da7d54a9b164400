import { expect, test } from "vitest";
import { numbersIn } from "../../../../grader/api/conversation/numbers.js";

test.for([
  ["Lives:09/10", [9, 10]],
  ["a Seven-letter word, twenty-one tries", [7, 21]],
  ["someone often", []],
  ["٩ और १०", [9, 10]],
  ["$1,250.50", [1, 250, 50, 1250.5]],
  ["Tip: -15.21", [-15.21]],
  ["-$3, $-4 and −5", [-3, -4, -5]],
  ["Tip - 15.21", [15, 21, 15.21]],
  ["Lives-9, 1-5 and --7--", [9, 1, 5, 7]],
  ["Tip:-15, 18%-3 and –4", [15, 18, 3, 4, -15]],
  ["-0.00", [0]],
])("finds the numbers in %s", ([text, numbers]) => {
  expect(numbersIn(text)).toEqual(numbers);
});
